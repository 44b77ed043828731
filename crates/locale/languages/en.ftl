# English. Every other language has the same ids, and uses the same variables.

## Words that the games and their levels declare in English. Each is found by its English text.

game-easy = Easy
game-normal = Normal
game-hard = Hard
game-expert = Expert
game-snake-1 = Snake 1
game-snake-2 = Snake 2
game-snake-3 = Snake 3
game-snake-4 = Snake 4
game-steer = steer
game-boost = boost
game-snake-speed = Snake speed
game-from-next-game-on = From the next game on. Each speed has its own high scores.
game-slow = Slow
game-slow-speed = slow speed
game-normal-speed = normal speed
game-fast = Fast
game-fast-speed = fast speed
game-grid = Grid
game-on-snake-board = On Snake's board.
game-garden-is-yours = THE GARDEN IS YOURS
game-last-wall-is-behind = The last wall is behind you, and the last apple is eaten. After 32 gardens the snake finds a warm stone, curls up with its tail in its mouth, and sleeps until spring.
game-classic = Classic
game-one-life-at-20 = One life. At 20 circles the snake stops growing and starts to speed up.
game-brawl = Brawl
game-up-to-eight-snakes = Up to eight snakes. Boost to cut rivals off, while the walls close in.
game-speed-doubles-twice-then = The speed doubles twice, then holds at 20 cells a second.
game-snake = Snake
game-four-lives = Four lives
game-four-lives-and-toadstool = Four lives, and a toadstool that takes one.
game-duel = Duel
game-two-players-reach-300 = Two players. Reach 300 points first, or outlive the other snake.
game-endless = Endless
game-snake-never-stops-growing = The snake never stops growing. Fill the whole board to win.
game-mazes = Mazes
game-32-gardens-of-walls = 32 gardens of walls, open edges and portals, each with apples to eat.
game-party = Party
game-up-to-four-snakes = Up to four snakes. Outlast or out-eat the rest to win three rounds.
game-daily = Daily
game-new-board-every-day = A new board every day, the same for everyone. One life.
game-snake-sprint = Snake Sprint
game-uncapped = Uncapped
game-speed-doubles-every-20 = The speed doubles every 20 seconds, to the end. Nobody wins this.
game-apples-eaten = Apples eaten
game-fruit-eaten = Fruit eaten
game-full-grown = Full grown
game-grow-to-20-circles = Grow to 20 circles in Classic Snake.
game-five-hundred = Five hundred
game-score-500-in-classic = Score 500 in Classic Snake.
game-picky-eater = Picky eater
game-score-300-in-four = Score 300 in Four lives, with all four left.
game-half-lawn = Half the lawn
game-cover-half-of-board = Cover half of the board in Endless.
game-no-room-left = No room left
game-fill-whole-board-in = Fill the whole board in Endless.
game-cherry-picker = Cherry picker
game-eat-five-cherries-in = Eat five cherries in one daily game.
game-left-handed = Left-handed
game-clear-maze-without-right = Clear a maze without a right turn.
game-frequent-flyer = Frequent flyer
game-clear-maze-with-ten = Clear a maze with ten trips by portal.
game-not-scratch = Not a scratch
game-clear-maze-25-or = Clear maze 25 or later on one life.
game-head-gardener = Head gardener
game-clear-last-maze = Clear the last maze.
game-duellist = Duellist
game-win-duel-as-green = Win a duel as Green against Hard.
game-party-animal = Party animal
game-win-party-as-green = Win a party as Green against three Hard.
game-top-snake = Top snake
game-win-brawl-as-green = Win a brawl as Green against three Hard.
game-cut-off = Cut off
game-crash-two-of-three = Crash two of three Hard in a brawl's round.
game-qualified = Qualified
game-clear-level-of-snake = Clear a level of Snake Sprint.
game-champion = Champion
game-clear-all-three-levels = Clear all three levels of Snake Sprint.
game-blur = A blur
game-reach-speed-of-40 = Reach a speed of 40 in Uncapped.
game-crumb = Crumb
game-phase = Phase
game-turbo = Turbo
game-shears = Shears
game-boosting-speeds-it-up = Boosting speeds it up, and shortens it
game-what-crashed-snake-leaves = What a crashed snake leaves to eat
game-walls = Walls
game-they-close-in-leave = They close in; leave the red cells
game-another-snake = Another snake
game-floor = Floor
game-wall = Wall
game-start-right = Start, right
game-start-left = Start, left
game-start-up = Start, up
game-start-down = Start, down
game-portal-1 = Portal 1
game-portal-2 = Portal 2
game-portal-3 = Portal 3
game-portal-4 = Portal 4
game-portal-5 = Portal 5
game-portal-6 = Portal 6
game-portal-7 = Portal 7
game-portal-8 = Portal 8
game-portal-9 = Portal 9
game-hurdle = Hurdle
game-apples = Apples
game-apples-that-clear-level = Apples that clear the level
game-wrap = Wrap
game-edges-that-lead-to = Edges that lead to each other
game-bonus = Bonus
game-seconds-that-bonus-fruit = Seconds that bonus fruit stays
game-growth = Growth
game-segments-that-apple-adds = Segments that an apple adds
game-pace = Pace
game-speed-in-percent-of = Speed, in percent of the usual
game-poison = Poison
game-whether-there-is-poison = Whether there is a poison
game-fruit = Fruit
game-black-fruit = Black fruit
game-costs-life-like-border = Costs a life, like the border
game-your-snake = Your snake
game-always-moving-never-backward = Always moving, never backward
game-apple = Apple
game-toadstool = Toadstool
game-cherries = Cherries
game-portal = Portal
game-leads-to-its-twin = Leads to its twin, in the same heading
game-open-edge = Open edge
game-go-out-here-and = Go out here, and come in opposite
game-green = Green
game-blue = Blue
game-amber = Amber
game-pink = Pink
game-cyan = Cyan
game-violet = Violet
game-white = White
game-red = Red
game-eat-grow-and-turn = Eat, grow and turn
game-eat-apples-to-score = Eat apples to score and grow. Hitting the border, a wall or any snake costs a life.
game-race-clock-to-240 = Race the clock to 240
game-drive = drive
game-fire = fire
game-super-fire = super-fire
game-super = super
game-mine = mine
game-stop = stop
game-auto-fire = auto-fire
game-up = up
game-down = down
game-left = left
game-right = right
game-tank = Tank
game-tank-1-of-2 = Tank 1 of 2
game-tank-2-of-2 = Tank 2 of 2
game-tank-3 = Tank 3
game-tank-4 = Tank 4
game-twelve-enemies-and-twelve = Twelve enemies, and twelve more when they are gone. How long can you last?
game-campaign = Campaign
game-36-levels-for-one = 36 levels for one or two. Destroy every enemy, and guard the base where there is one.
game-war-is-over = THE WAR IS OVER
game-warlord-ice-queen-and = The Warlord, the Ice Queen and the Iron King are scrap, and the throne is melted down for ploughs. The crew climbs out into the quiet. The camel walks them home.
game-co-op = Co-op
game-classic-field-for-two = The classic field for two. A fallen partner comes back with the next wave.
game-versus = Versus
game-tank-against-tank-in = Tank against tank, in a new arena each round. The first to three rounds wins.
game-ricochet = Ricochet
game-up-to-four-tanks = Up to four tanks in a maze. Shells bounce, and one hit kills, even your own.
game-survival = Survival
game-waves-without-end-for = Waves without end, for one or two. After each, drive onto an upgrade.
game-daily-survival = Daily survival
game-same-field-waves-and = The same field, waves and upgrades for everyone today. One life.
game-tank-war = Tank War
game-tanks-destroyed = Tanks destroyed
game-dozen-down = A dozen down
game-destroy-first-wave-in = Destroy the first wave in Classic Tank War.
game-untouched = Untouched
game-destroy-that-wave-without = Destroy that wave without being hit.
game-single-barrel = Single barrel
game-destroy-two-waves-without = Destroy two waves without super-fire.
game-at-one-blow = At one blow
game-destroy-three-classic-tanks = Destroy three classic tanks in a second.
game-close-call = Close call
game-take-blood-with-20 = Take the blood with 20 HP left.
game-sharpshooter = Sharpshooter
game-clear-tank-level-with = Clear a tank level with half your shots hits.
game-flag-bearer = Flag bearer
game-clear-tank-level-21 = Clear tank level 21 or later, its base unhit.
game-giant-killer = Giant killer
game-destroy-boss-without-being = Destroy a boss without being hit.
game-usurper = Usurper
game-clear-last-tank-level = Clear the last tank level.
game-high-noon = High noon
game-win-versus-as-gold = Win Versus as Gold against Hard.
game-trick-shot = Trick shot
game-destroy-hard-with-shell = Destroy Hard with a shell's second bounce.
game-last-tank-rolling = Last tank rolling
game-win-ricochet-against-three = Win Ricochet against three Hard.
game-holdout = Holdout
game-clear-wave-10-of = Clear wave 10 of Survival alone.
game-on-roll = On a roll
game-reach-multiplier-of-8 = Reach a multiplier of 8 in Survival alone.
game-ground = Ground
game-brick = Brick
game-steel = Steel
game-water = Water
game-bush = Bush
game-ice = Ice
game-player-1 = Player 1
game-player-2 = Player 2
game-base = Base
game-wanderer = Wanderer
game-scout = Scout
game-armoured = Armoured
game-hunter = Hunter
game-marksman = Marksman
game-raider = Raider
game-boss = Boss
game-reserves = Reserves
game-how-often-each-enemy = How often each enemy is replaced
game-power-ups = Power ups
game-which-power-ups-may = Which power-ups may land
game-boss-armour = Boss armour
game-hits-that-destroy-boss = Hits that destroy a boss
game-your-tank = Your tank
game-enemy = Enemy
game-missiles = Missiles
game-yours-is-shell-enemy = Yours is a shell, an enemy's a dart
game-blood = Blood
game-camel = Camel
game-follows-you-and-worries = Follows you, and worries
game-on-level-missile-breaks = On a level, a missile breaks it
game-stops-everything = Stops everything
game-stops-tanks-but-not = Stops tanks, but not missiles
game-enemies-cannot-see-you = Enemies cannot see you under it
game-tank-skids-on-it = A tank skids on it
game-fast-darts-at-you = Fast; darts at you on sight
game-finds-shortest-way-to = Finds the shortest way to you
game-fires-at-where-you = Fires at where you will be
game-crushes-bricks-and-fires = Crushes bricks and fires volleys
game-three-more-super-fire = Three more super-fire shots
game-every-enemy-takes-hit = Every enemy takes a hit
game-gold = Gold
game-one-against-twelve = One against twelve
game-destroy-other-side-tanks = Destroy the other side's tanks, and keep your own alive.
game-shell = Shell
game-mine-label = Mine
game-fire-label = Fire
game-repair = Repair
game-charges = Charges
game-shield = Shield
game-rapid-fire = Rapid fire
game-freeze = Freeze
game-bomb = Bomb
game-twin-shot = Twin shot
game-bounce = Bounce
game-piercing = Piercing
game-mine-layer = Mine layer
game-armed-camel = Armed camel
game-quick-reload = Quick reload
game-heavy-shells = Heavy shells
game-blast = Blast
game-rear-gun = Rear gun
game-armour = Armour
game-deflector = Deflector
game-salvage = Salvage
game-ammo-rack = Ammo rack
game-one-more-shell-in = One more shell in every shot
game-shells-bounce-and-hit = Shells bounce, and hit harder
game-shells-go-through-one = Shells go through one more enemy
game-drops-mines-as-you = Drops mines as you go
game-camel-joins-fight = The camel joins the fight
game-more-shots-in-second = More shots in a second
game-every-shell-hits-harder = Every shell hits harder
game-hit-also-harms-what = A hit also harms what is near
game-fires-backward-then-sideways = Fires backward, then sideways
game-more-hp-at-once = More HP, at once
game-stops-hit-then-recharges = Stops a hit, then recharges
game-every-kill-repairs-you = Every kill repairs you
game-more-super-fire-for = More super-fire for each wave

level-name-courtyard = Courtyard
level-name-racetrack = Racetrack
level-name-fairy-ring = Fairy Ring
level-name-labyrinth = Labyrinth
level-name-long-way-round = The Long Way Round
level-name-waterfall = Waterfall
level-name-crossroads = Crossroads
level-name-barber-pole = Barber Pole
level-name-four-beds = Four Beds
level-name-cherry-orchard = Cherry Orchard
level-name-hourglass = Hourglass
level-name-carousel = Carousel
level-name-ouroboros = Ouroboros
level-name-archipelago = Archipelago
level-name-side-doors = Side Doors
level-name-rabbit-hole = Rabbit Hole
level-name-switchback = Switchback
level-name-garden-gate = Garden Gate
level-name-keyholes = Keyholes
level-name-pinball = Pinball
level-name-three-floors = Three Floors
level-name-spider-web = Spider's Web
level-name-jolly-roger = Jolly Roger
level-name-stepping-stones = Stepping Stones
level-name-comb = The Comb
level-name-town-and-country = Town and Country
level-name-vault = The Vault
level-name-horseshoe = Horseshoe
level-name-first-bite = First Bite
level-name-cherry-on-top = Cherry on Top
level-name-snail-shell = Snail Shell
level-name-brickwork = Brickwork
level-name-four-corners = Four Corners
level-name-open-track = Open track
level-name-four-bars = Four bars
level-name-trapdoors = Trapdoors
level-name-bullring = Bullring
level-name-pillars = Pillars
level-name-village-green = Village Green
level-name-no-fences = No Fences
level-name-two-fronts = Two Fronts
level-name-ambush = Ambush
level-name-canal-city = Canal City
level-name-boot-camp = Boot Camp
level-name-river-crossing = River Crossing
level-name-trenches = Trenches
level-name-gauntlet = Gauntlet
level-name-cell-block = Cell Block
level-name-tall-grass = Tall Grass
level-name-ice-queen = The Ice Queen
level-name-iron-throne = The Iron Throne
level-name-break-out = Break Out
level-name-skating-rink = Skating Rink
level-name-glacier = Glacier
level-name-hold-flag = Hold the Flag
level-name-dead-man-grin = Dead Man's Grin
level-name-shooting-gallery = Shooting Gallery
level-name-thin-ice = Thin Ice
level-name-bullseye = Bullseye
level-name-fox-and-hounds = Fox and Hounds
level-name-chessboard = Chessboard
level-name-dam = The Dam
level-name-pyramid = Pyramid
level-name-siege = The Siege
level-name-last-orchard = Last Orchard
level-name-warlord = The Warlord
level-name-pinwheel = Pinwheel
level-name-sappers = Sappers
level-name-heavy-metal = Heavy Metal
level-name-demolition = Demolition
level-name-moat = Moat
level-name-hide-and-seek = Hide and Seek
level-name-curling = Curling
level-name-high-noon = High Noon

## The arcade's trophies and looks, the names of keys, and a server's answers. These too are found by their English.

award-first-gold = First gold
award-earn-gold-medal = Earn a gold medal.
award-gold-rush = Gold rush
award-earn-ten-golds-in = Earn ten golds in one campaign.
award-full-cabinet = Full cabinet
award-earn-medal-on-whole = Earn a medal on a whole campaign.
award-hat-trick = Hat trick
award-play-daily-three-days = Play the daily three days in a row.
award-full-week = Full week
award-play-daily-seven-days = Play the daily seven days in a row.
award-exorcist = Exorcist
award-beat-your-own-ghost = Beat your own ghost.
award-last-word = The last word
award-win-challenge = Win a challenge.
award-ember = Ember
award-frost = Frost
award-pearl = Pearl
award-colour = Colour
award-green-lcd = Green LCD

key-space = Space
key-enter = Enter
key-backspace = Backspace
key-up = Up
key-down = Down
key-left = Left
key-right = Right

server-you-have-opened-this = you have opened this room somewhere else
server-room-is-full-every = the room is full: every seat is taken, but you can --watch
server-only-host-can-do = only the host can do that
server-room-is-waiting-for = the room is waiting for the others to come back
server-somebody-has-that-seat = somebody has that seat
server-there-is-no-such = there is no such room
server-it-closed-connection = it closed the connection
server-nothing-is-listening-there = nothing is listening there (connection refused)
server-nothing-there-takes-connection = nothing there takes the connection

## Words that many screens use

back = Back
play = Play
scores = Scores
calendar = Calendar
name = Name
watch = Watch
cancel = Cancel
paste = Paste
open = Open
copy-link = Copy link
challenge = Challenge
editor = Editor
save = Save
menu = Menu
settings = Settings
help = Help
resume = Resume
restart = Restart
play-again = Play again
share = Share
levels = Levels
delete = Delete
online = Online
trophies = Trophies
keys = Keys
score = Score
time = Time
seed = Seed
you = You
game = Game
level = Level
done = Done
link = The link
or = { $first } or { $second }
count-days = { $count } { $count ->
        [one] day
       *[other] days
    }
count-points = { $count } { $count ->
        [one] point
       *[other] points
    }
count-lives = { $count } { $count ->
        [one] life
       *[other] lives
    }
seconds = { $seconds } s
sentence = { $text }.
sentences = { $first }. { $second }
labelled = { $label }: { $text }
listed = { $first }, { $second }

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold

date-mo = Mo
date-tu = Tu
date-we = We
date-th = Th
date-fr = Fr
date-sa = Sa
date-su = Su
date-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date-weekday = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
date-month-and-year = { $month } { $year }
date-day = { $weekday } { $day } { $month }

## Hints: a key, and what it does

hint-arrows = Arrows
hint-play = play
hint-scores = scores
hint-paint = paint
hint-erase = erase
hint-brush = brush
hint-first-letter = First letter
hint-button = button
hint-end-line = end the line
hint-lift-pen = lift the pen
hint-pen-down = pen down
hint-editor = editor
hint-retry = retry
hint-go = go
hint-pause = pause
hint-mute = mute
hint-two-at-once = Two at once
hint-go-diagonally = go diagonally
hint-start = start
hint-retry-level = retry the level
hint-on-or-off = { $role } on or off
hint-sound-on-or-off = sound on or off
hint-stick = Stick
hint-swipe = Swipe
hint-buttons = Buttons
hint-keep-old-key = keep the old key
hint-other-players = other players
hint-change = change
hint-more = more
hint-new = new
hint-edit = edit
hint-delete = delete
hint-yours = yours
hint-person-or-computer = person or computer
hint-enter = go
hint-sound-is-off = sound is off
hint-sound-is-on = sound is on
hint-choose = choose
hint-waits-for-you = waits for you
hint-menu = menu
hint-other-tables = other tables
hint-watch = watch
hint-figures-and-graphs = figures and graphs
hint-seek = seek
hint-step = step
hint-speed = speed
hint-play-on = play on
hint-send = send
hint-full-screen = full screen

## The menu and its pages

menu-continue = Continue
menu-marathon = Marathon
menu-quit = Quit
menu-next-board-comes-in = The next board comes in { $hours } h { $minutes } min.
menu-continue-challenge = You can continue { $name }'s challenge, at { $points }.
menu-continue-level = You can continue level { $level }, at { $points }.
menu-continue-daily = You can continue the daily of { $day }, at { $points }.
menu-continue-game = You can continue your game of { $date }, at { $points }.
menu-of-cleared-gold = { $cleared } of { $levels } cleared, { $golds } gold
menu-best = Best { $best }
menu-so-far = { $points } so far
menu-not-played-yet = Not played yet
menu-no-streak-yet = No streak yet
menu-streak = Streak: { $days }
menu-you-play = You play
menu-computer-plays = The computer plays: { $player }
menu-keyboard = Keyboard
menu-nobody = Nobody
menu-touch-to-play = Touch to play
menu-press-any-key = Press any key
menu-demo = Demo: { $title }
menu-today = Today
menu-alone = Alone
menu-campaign = Campaign
menu-together = Together
menu-person = Person
menu-program = Program
menu-too-small = Too small
menu-too-small-this-needs = Too small: this needs { $size }
menu-terminal-is = and the terminal is { $size }
menu-needed = needed
menu-sound-off = Sound off
menu-sound-on = Sound on

help-of = { $page } of { $pages }
help-keys = KEYS
help-on-board = ON THE BOARD
help-on-board-label = On the board

settings-your-name-in-high = Your name in the high scores.
settings-language = Language
settings-language-about = Spanish and Chinese are model-written translations.
settings-language-system = System
settings-volume = Volume
settings-of-every-sound = Of every sound.
settings-high-contrast = High contrast
settings-bright-pieces-and-text = Bright pieces and text on black.
settings-reduced-motion = Reduced motion
settings-no-shakes-sparks-or = No shakes, sparks or moving menu.
settings-ghost = Ghost
settings-your-best-run-on = Your best run on the same board, or a challenger's.
settings-skin = Skin
settings-of-your-snake-and = Of your snake and your tank, when alone. Trophies unlock more.
settings-theme = Theme
settings-trophies-unlock-green-lcd = Trophies unlock a green LCD.
settings-page-address = Page address
settings-where-links-that-you = Where the links that you share point.
settings-every-key-of-every = Every key of every player.
settings-on = On
settings-off = Off
settings-none = None
settings-change = Change...
settings-there-is-no-text = There is no text to paste
settings-type-up-to-characters = Type up to { $max_length } characters.
settings-your-name = Your name
settings-where-your-friends-can = Where your friends can open Coilfire in a browser, such as https://example.org/coilfire/. With none, challenges go as files.
settings-it = It { $cause }
settings-takes-address-such-as = takes an address such as https://example.org/coilfire/, of up to 200 characters

keys-general = General
keys-reset-all-keys = Reset all keys
keys-press-key = Press a key
keys-press-another-key = { $refusal }. Press another key.
keys-for-terminals-that-do = For terminals that do not report held keys.
keys-reset-all-keys-label = Reset all keys?
keys-every-player-gets-usual = Every player gets the usual keys back.
keys-keep-mine = Keep mine
keys-reset = Reset
keys-cannot-be-which-menus = cannot be { $key }, which the menus need
keys-is-which = { $key } is { $holder }, which { $cause }
keys-was-which-now-has = { $key } was { $holder }, which now has { $old }
keys-cannot-be-both-and = { $key } cannot be both { $first } and { $second }

scores-left = { $score } (left)
scores-recent-games = Recent games
scores-date = Date
scores-nothing-here-yet-go = Nothing here yet. Go and play!
scores-this-replay-is-gone = This replay is gone
scores-unknown-game = an unknown game
scores-practice = practice
scores-computer-has-first-seat = the computer has the first seat
scores-level-of-your-own = a level of your own
scores-changed-rules = changed rules

trophies-trophy = ★ Trophy: { $title }
trophies-settings-now-has = Settings now has { $look }
trophies-skin = the { $name } skin
trophies-theme = the { $name } theme
trophies-h-min = { $hours } h { $minutes } min
trophies-games-played = Games played
trophies-time-played = Time played
trophies-days-played = { $title }: days played
trophies-longest-streak = { $title }: longest streak
trophies-levels-cleared = Levels cleared
trophies-gold-silver-bronze = Gold, silver, bronze
trophies-every-skin-and-theme = Every skin and theme is yours, in Settings.
trophies-more-for = { $earned } more for { $look }.
trophies-of-earned = { $earned } of { $all } earned
trophies-lifetime-figures = Lifetime figures
trophies-graph = { $count } recent { $count ->
        [one] game
       *[other] games
    }, the latest at the right. Average: { $mean }.

calendar-played-on-day = ★ Played on the day
calendar-today-first-try-is = Today. The first try is the official one
calendar-earlier-day-does-not = An earlier day does not count for the streak
calendar-note = { $day }. { $note }.
calendar-that-day-has-no = That day has no official try
calendar-that-game-is-no = That game is no official try
calendar-points-in-streak = { $score } points in { $time }{ $choice }. Streak: { $streak }
calendar-your-result = Your result

levels-keep = Keep
levels-of = { $title }, { $number } of { $count }
levels-your-levels = Your levels
levels-that-level-is-gone = That level is gone
levels-that-level-has-just = That level has just been changed, so it is not deleted
levels-make-one-with-new = Make one with New, or open a level file.
levels-make-one-or-put = Make one, or put a level file in { $folder }
levels-new = New
levels-edit = Edit
levels-yours = Yours
levels-delete-this-level = Delete this level?
levels-will-be-gone-for = { $title } will be gone for good.
levels-cleared = Cleared
levels-cleared-by-two = Cleared by two
levels-not-cleared-yet = Not cleared yet
levels-locked = Locked
levels-clear-level-to-open = Clear level { $level } to open this one
levels-your-best-score = Your best score { $score }
levels-it-has-fault = It has a fault
levels-unfinished = Unfinished
levels-this-work-was-never = This work was never saved. It opens in the editor.
levels-unsaved-draft = Unsaved draft
levels-none-yet-make-one = None yet. Make one with New.
levels-locked-caps = LOCKED

ending-end = The end
ending-every-gold-is-yours = Every gold is yours. Your best times add up to { $total }.
ending-your-best-times-add = Your best times add up to { $total }. Golds to go: { $left }.
ending-golds-to-go = Golds to go: { $left }.

## Playing

play-past-ghost = Past the ghost
play-level-with-ghost = Level with the ghost
play-ahead = { $seconds } ahead
play-behind = { $seconds } behind
play-touch = Touch
play-paused = PAUSED
play-swipe-to-and-start = Swipe to { $verb } and start
play-swipe-each-on-your = Swipe, each on your own side
play-steer-to-start = { $verb } or press Space to start
play-touch-to-start = Touch to start
play-press-space-to-start = Press Space to start
play-ready-to-go-on = Ready to go on?
play-ready = Ready?
play-official-try-of = Official try of { $day }
play-official-try = Official try
play-extra-try = Extra try
play-outside-streak = Outside the streak
play-beat = Beat { $name }'s { $result }
play-ghost = Ghost { $result }
play-out-touch = You are out. Touch skips ahead
play-out-space = You are out. Space skips ahead
play-no-record = No record: { $why }
play-continue-it = Continue it
play-new-game = New game
play-keep-it = Keep it
play-it-would-end-with = It would end with { $score } points.
play-it-is-today-official = It is today's official try. { $note }
play-title-paused = { $game } (paused)
play-title-ready = { $game } (ready)
play-title-over = { $game } (game over)
play-give-up-this-game = Give up this game?
play-replace-your-saved-game = Replace your saved game?
play-that-game-has-ended = That game has ended in another copy of Coilfire
play-player-program = Player { $seat }'s program: { $forfeit }
play-forfeit = FORFEIT

result-ending = Ending
result-next = Next
result-retry = Retry
result-answer = Answer
result-press-r-or-f2 = PRESS R OR F2 TO RETRY
result-press-f2-to-restart = PRESS F2 TO RESTART
result-level = Level { $level }: { $name }
result-level-cleared = LEVEL CLEARED
result-medal = { $medal } MEDAL
result-to-best = To best
result-for-bronze = For bronze
result-for-silver = For silver
result-for-gold = For gold
result-gold-time = Gold time
result-you-beat = YOU BEAT { $name }
result-tie-with = A TIE WITH { $name }
result-wins = { $name } WINS
result-no-time = No time
result-to-beat = To beat
result-your-official-try-streak = Your official try. Streak: { $days }.
result-day-first-try-is = The day's first try is the official one.
result-day-best-for = The day's best, for { $name }!
result-new-record-for = A new record for { $name }!
result-number-of-day-for = Number { $place } of the day, for { $name }
result-number-in-high-scores = Number { $place } in the high scores, for { $name }
result-this-game-is-not = This game is not saved yet
result-new-best-time = A new best time!
result-draw = A DRAW
result-you-win = YOU WIN
result-game-over = GAME OVER
result-victory = VICTORY
result-out = Out
result-rounds-won = { $rounds } won

viewer-replay = Replay
viewer-seeking = Seeking
viewer-end = End
viewer-play = Play
viewer-pause = Pause
viewer-slower = Slower
viewer-faster = Faster
viewer-play-on-from-here = Play on from here
viewer-send = Send
viewer-forfeited = { $name } forfeited at tick { $tick }: { $cause }
viewer-earlier-note = { $note } (tick { $tick })
viewer-tick = { $time } / { $length }  { $state }  tick { $tick }
viewer-this-replay-cannot-be = This replay cannot be shown: { $error }
viewer-loading = Loading
viewer-done-tick-of = { $percent }% done: tick { $tick } of { $last }
viewer-loading-game = Loading the game
viewer-this-game-cannot-be = This game cannot be opened: { $error }

## Challenges, links and sharing

challenge-level = { $title }, level { $level }
challenge-result = { $name }'s { $result }
challenge-beat = Beat { $own }
challenge-beats = { $own } beats { $other }
challenge-ties-with = { $own } ties with { $other }
challenge-beats-label = { $other } beats { $own }
challenge-for-link-set-address = For a link, set the address of a Coilfire page.
challenge-it-is-too-long = It is too long for a link.
challenge-send-link = Send link
challenge-save-file = Save file
challenge-address = Address
challenge-your-friend-plays-same = { $board }. Your friend plays the same board.
challenge-in = { $headline } in { $board }
challenge-not-now = Not now
challenge-against-ghost = { $board }. Play the same board, against { $name }'s ghost.
challenge-against-score = { $board }. Play the same board, against { $name }'s score.
challenge-paste-its-link-here = Paste its link here. For a file, drop it on the window, or run "coilfire open FILE".
challenge-answer-challenge = Answer a challenge

link-these-rules-do-not = These rules do not fit a link
link-it-is-cut-short = it is cut short or damaged
link-too-long-for-link = Too long for a link
link-no-link-while-level = No link while the level has a problem
link-it-is-over-limit = it is over the limit of { $max_length } characters
link-damaged-or-large = it is cut short or damaged, or over the limit of { $limit } bytes
link-expected-game-level-replay = expected game=…, level=…, replay=… or challenge=…
link-its-seed-is-not = its seed is not a whole number
link-cannot-open-this-link = Cannot open this link: { $cause }
link-cannot-open = cannot open { $path }: { $cause }
link-it-is-no-replay = it is no replay, and no level
link-it-is-no-replay-and = it is no replay, and as a level: { $fault }

share-is-copied = { $what } is copied
share-saved-as = Saved as { $name }
share-there-is-no-folder = There is no folder to write to
share-cannot-write = Cannot write { $place }: { $error }
share-is-copied-if-your = { $what } is copied if your terminal allows, and is in { $place }
share-there-is-no-clipboard = There is no clipboard here. { $what } is in { $place }
share-send-your-friend = Send your friend { $place }
share-send-your-friend-download = Send your friend the download, { $name }
share-this-board = this board
share-this-level = this level
share-this-replay = this replay

## The page in a browser

page-open-or-share = Open or share
page-open = Open a replay, a challenge or a level…
page-close = Close
page-licences = Licences
page-copy-this = Copy this:
page-cannot-open = Cannot open { $what }: { $cause }
page-copy-link-to = Copy a link to { $what }
page-download = Download { $what }
page-this-link = this link
page-link-copied = The link is copied.
page-copy-from-box = Copy the link from the box.
page-this-browser-storage-is = this browser's storage is blocked or full

## The editor

editor-another-game-begins-with = Another game begins with an empty map. Undo brings this one back.
editor-it-is-shown-in = It is shown in the menu and on the board.
editor-width = Width
editor-columns-come-and-go = Columns come and go at the right.
editor-height = Height
editor-rows-come-and-go = Rows come and go at the bottom.
editor-default = Default
editor-details = Details
editor-your-unsaved-work-is = Your unsaved work is back. Undo takes it away.
editor-unsaved-work-on-earlier = Unsaved work on an earlier version of this file is under Levels.
editor-that-draft-is-open = That draft is open in another copy, or deleted
editor-saved-both = Saved as { $place }. The other version is { $other }
editor-cannot-write-save-it = Cannot write { $place }: { $error }. Save it again once that is mended.
editor-has-no-levels = { $id } has no levels
editor-mend-problem-first = Mend the problem first
editor-level-name = The level's name
editor-level-is-not-saved = The level is not saved. Your work is kept as a draft, under Levels.
editor-discard = Discard
editor-keep-editing = Keep editing
editor-save-this-level = Save this level?
editor-it-has-changes-that = It has changes that are not saved.
editor-keep-both = Keep both
editor-replace = Replace
editor-file-has-changed = The file has changed
editor-replace-keeps-copy-in = Replace keeps a copy in your levels.
editor-save-copy = Save a copy
editor-file-is-read-only = The file is read-only
editor-copy-can-go-to = A copy can go to your levels.
editor-empty-it = Empty it
editor-empty-map = Empty the map?
editor-another-game-begins-with-new = Another game begins with a new map.
editor-new-level = New level
level-name-new-stage = New stage
editor-level-is-unsaved = A level is unsaved
editor-it-stays-under-levels = It stays under Levels either way.
editor-pen = Pen
editor-line = Line
editor-fill = Fill
editor-mirror = Mirror
editor-undo = Undo
editor-redo = Redo
editor-try = Try
editor-status = { $brush } at { $x }, { $y }{ $mirrors ->
        [0] { "" }
        [1] , mirrored left-right
        [2] , mirrored top-bottom
       *[3] , mirrored both ways
    }
editor-zoom = { $status }. Two fingers zoom.
editor-no-draft = No draft! { $status }
editor-problem-at = At { $x }, { $y }: { $cause }
editor-problem-of = { $problem } (1 of { $count })
editor-unsaved = { $name } (unsaved)

## What can be wrong with a level

fault-line-column = line { $line }, column { $column }: { $cause }
fault-map-needs-at-least = a map needs at least 2 cells on each side
fault-there-is-no-start = there is no start; mark one with > < ^ or v
fault-one-start-too-many = one start too many; the most is { $max_players }
fault-unknown-cell-use-v = unknown cell { $glyph }; use . # > < ^ v or 1 to 9
fault-portal-has-two = portal { $number } already has its two ends
fault-portal-has-one = portal { $number } has no twin; mark a second cell with the same digit
fault-snake-does-not-fit = the snake does not fit behind this start; move it, or clear the { $cells } cells behind it (start_length is { $length })
fault-too-few-cells = the goal cannot be reached: it takes { $needed } cells, and a snake can get to { $reachable }; add floor or lower `apples`
fault-goal-cannot-be-reached = the goal cannot be reached: every way from this start is a dead end
fault-there-is-no-start-put = there is no start: put a 1 where the player begins
fault-there-is-nobody-to = there is nobody to fight: add an enemy, such as W, or a 2 for a versus level
fault-there-is-no-room = there is no room for a second player: add a 2
fault-player-1-can-neither = player 1 can neither reach nor shoot this tank: open a way two tiles wide
fault-level-has-at-most = a level has at most { $max_gates } enemies
fault-map-is-by-side = the map is { $width } by { $height }; a side has { $min } to { $max } tiles
fault-unknown-power-up-write = unknown power-up { $word }; write none, or any of: { $names }
fault-unknown-character-use = unknown character { $glyph }; use: { $legend }
fault-is-on-map-already = { $name } is on the map already, and a level has only one
fault-is-in-way = { $name } is in the way
fault-runs-off-map = runs off the map
fault-needs-room = { $name } needs { $side } by { $side } free tiles, right and down from here, but { $problem }
fault-enemy = an enemy
fault-base = the base
fault-player = player { $glyph }
fault-this-line-splits-map = this line splits the map in two; move it above or below the map
fault-note-cannot-share-line = a note cannot share a line with a row; move it above or below the map
fault-this-line-has-map = this line has the map's width, but { $stranger } is no cell; draw walls with #, or begin a note with //
fault-level-is-over-limit = the level is over the limit of { $max_bytes } bytes
fault-level-has-at-most-keys = a level has at most { $max_keys } keys
fault-level-begins-with-line = a level begins with a line such as `game: snake`
fault-key-is-given-twice = the key { $own } is given twice
fault-this-name-has-characters = this name has { $length } characters; the most is { $max_name }
fault-map-is-missing-draw = the map is missing: draw it after an empty line
fault-map-is-cells-wide = the map is { $width } cells wide; the most is { $max_side }
fault-map-has-rows-most = the map has { $height } rows; the most is { $max_side }
fault-this-row-has-cells = this row has { $length } cells, but the others have { $width }
fault-for-note-begin-line = For a note, begin the line with //
fault-takes-whole-number-from = { $key } takes a whole number from { $min } to { $max }
fault-takes-one-of = { $key } takes one of: { $choices }
fault-unknown-key-nearest-is = unknown key { $typed }; the nearest is { $meant }
fault-unknown-key-choose-from = unknown key { $typed }; choose from: { $known }
fault-write-with-colon = write `{ $key }: { $value }`, with a colon
fault-gaps-in-this-map = the gaps in this map are unclear; write . for floor, and no gaps
fault-line-this-is-not = line { $line }: this is not UTF-8 or UTF-16 text; save it as UTF-8

## Online play

online-for-this-computer-only = For this computer only
online-scan-it-or-send = Scan it, or send the link
online-this-copy-of-coilfire = This copy of Coilfire cannot be a server
online-online-play-needs-coilfire = Online play needs Coilfire's own server, and this page comes from a plain web host. Run "coilfire serve", or host from the program's menu, and open the address that it gives.
online-host-on-this-network = Host on this network
online-friends-on-your-wi = Friends on your Wi-Fi join by a link or a QR code.
online-host-on-this-computer = Host on this computer
online-only-windows-and-browsers = Only windows and browsers on this computer can join.
online-host-room = Host a room
online-friends-join-by-link = Friends join by a link or a QR code.
online-host-on-server = Host on a server
online-over-internet-on-server = Over the internet, on a server that you can all reach.
online-join-room = Join a room
online-with-link-that-its = With the link that its host has sent.
online-others-see-this-name = The others see this name.
online-server-address = The server's address
online-such-as-https-example = Such as https://example.org
online-type-its-code-or = Type its code, or paste its link.
online-type-or-paste-its = Type or paste its link.
online-end-match = End match
online-rematch = Rematch
online-lobby = Lobby
online-leave = Leave
online-still-playing = STILL PLAYING
online-you-are-go-in = You are { $name }. Go in { $count }
online-it-starts-in = It starts in { $count }
online-reconnecting = Reconnecting...
online-waiting-for-host = Waiting for the host
online-no-connection-waiting-up = No connection: { $lost }. Waiting up to a minute
online-waiting-for = Waiting for { $unready }
online-ready-for-rematch = Ready for a rematch: { $ready }
online-well-played = Well played, { $name }!
online-press-enter-for-rematch = PRESS ENTER FOR A REMATCH
online-waiting-for-others-to = Waiting for the others to come back
online-catching-up = Catching up...
online-you-are = You are { $name }
online-poor-connection-ms = Poor connection: { $milliseconds } ms
online-watching = Watching
online-watching-away = Watching · Away: { $absent }
online-away = Away: { $absent }
online-mode = Mode
online-players = Players
online-own-level = Own level
online-any-level-can-be = Any level can be played here. A rematch goes on from the one reached.
online-level-of-host-own = A level of the host's own.
online-start = Start
online-not-ready = Not ready
online-ready = Ready
online-only-watch = Only watch
online-take-seat = Play
online-seat-open = Open
online-left = Left
online-and-more = { $first } and { $rest } more
online-no-connection = no connection
online-host = host
online-ready-caps = READY
online-not-ready-word = not ready
online-ms = { $state } · { $milliseconds } ms
online-room = Room
online-computer = { $piece }: computer
online-open-seat = Open seat
online-choose-this-row-to = Choose this row to change your name.
online-watching-label = { $advice } Watching: { $others }
online-send-link-tap-game = Send the link. Tap the game, the mode or a seat to change it.
online-send-link-at-start = Send the link. At the start, the computer takes any open seat.
online-start-when-you-like = Start when you like.
online-has-no-connection-after = { $name } has no connection. After a minute, the next in line hosts.
online-no-seat-is-free = No seat is free, so you watch. { $name } starts.
online-you-are-watching-starts = You are watching. { $name } starts the match.
online-is-waiting-for-rematch = { $name } is waiting for a rematch.
online-starts-match = { $name } starts the match.
online-only-host-can-change = Only the host can change that
online-try-again = Try again
online-this-copy-of-coilfire-cannot = This copy of Coilfire cannot go online
online-match-was-ended-early = The match was ended early
online-online = { $game } (online)
online-out-of-room = Out of the room
online-cannot-join = Cannot join
online-connecting = Connecting...
online-this-computer-is-on = This computer is on no network
online-it-does-not-answer = it does not answer
online-this-game-cannot-be = this game cannot be played online: { $cause }
online-lost-server = lost the server at { $server }: { $cause }
online-no-server = cannot reach the server at { $server }: { $cause }
online-your-program-forfeited = your program forfeited: { $cause }
online-you-have-left-room = you have left the room
online-cannot-follow-server = cannot follow the server: { $cause }
online-this-copy-of-coilfire-plays = this copy of Coilfire plays the game differently from the server's; use the same version at both ends
online-room-code-is-letters = a room's code is { $code_length } letters and digits
online-link-ends-in-room = a link ends in #room= and a code, as in http://192.168.1.5:7878/#room=7K2M9QX4TB
online-server-address-is-like = a server's address is like http://192.168.1.5:7878 or https://example.org, in at most { $max_address_length } characters

## The player's files

file-cleared-level = A cleared level
file-challenge = A challenge
file-game-in-progress = A game in progress
file-play-history = The play history
file-game-with-its-score = A game with its score
file-trophy = A trophy
file-recording = The recording
file-work-in-editor = Work in the editor
file-online-game = An online game
file-change-of-settings = A change of settings
file-level = A level
file-could-not-be-saved = { $what } could not be saved, and is lost.
file-files-can-be-written = Files can be written again, and nothing was lost.
file-cannot-write = Cannot write { $place }: { $error }. It will be tried again.
file-cannot-read = Cannot read { $place }: { $error }. Play goes on.
file-cannot-remove = Cannot remove { $place }: { $error }. Play goes on.
file-cannot-list = Cannot list { $place }: { $error }. Play goes on.
file-damaged-kept = { $place } is damaged, and is kept as { $name }: { $cause }.
file-damaged-left = { $place } is damaged, and is left as it is: { $cause }.
file-is-left-as-it = { $place } is left as it is: { $newer }.
file-this-game-cannot-be = This game cannot be kept: { $error }.
file-it-is-over-limit = it is over the limit of { $max_bytes } bytes
file-line-is-not-valid = line { $line } is not valid TOML ({ $message })
file-is-from-newer-version = { $place } is from a newer version of Coilfire, and is left as it is.
file-is-not-used-until = { $place } is not used until it is mended: { $fault }.
file-default-is-used = { $place }, { $fault }. The default is used.
file-line = line { $line }: { $path } { $cause }
file-takes-true-or-false = takes true or false
file-takes-text-in-quotes = takes text in quotes
file-takes-whole-number-from = takes a whole number from 0 to 100
file-takes = takes { $choices }
file-takes-whole-number = takes a whole number
file-is-no-setting = is no setting
file-takes-keys = takes one to four keys, such as ["W", "Up", "Space", "Ctrl"]
file-it-is-empty = it is empty
file-cannot-read-it = cannot read it: { $error }
file-line-1-level-is = line 1: the level is over the limit of { $max_bytes } bytes
file-only-first-files-in = Only the first { $max_levels } files in { $place } are shown.
file-level-is-not-added = The level is not added to yours. { $cause }
file-cannot-copy = Cannot copy { $place }: { $cause }
file-it-is-too-large = it is too large to be a level
file-cannot-write-to = Cannot write to { $place }: { $error }
file-is-full-with-levels = { $place } is full, with { $max_levels } levels. Delete one first.
file-cannot-find-free-name = Cannot find a free name in { $place }
file-it-is-not-coilfire = it is not a Coilfire replay
file-it-is-cut-short = it is cut short or damaged: its checksum does not match
file-it-is-from-newer = it is from a newer version of Coilfire ({ $detail }); update to open it
file-it-has-game-which = it has the game { $detail }, which is from a newer version of Coilfire or from another arcade
file-its-contents-are-faulty = its contents are faulty: { $detail }
file-its-setup-makes-no = its setup makes no game: { $detail }
file-no-font = The letters of this language cannot be shown here, so English is used.

## Snake and Snake Sprint

snake-you = YOU
snake-you-label = You { $score }
snake-best = BEST { $best }
snake-lives-of = LIVES { $lives } OF { $total }
snake-size = SIZE { $length }/{ $max_length }
snake-fruit = FRUIT { $apples }/{ $goal }
snake-score = SCORE { $score }
snake-level = LEVEL { $level }/{ $levels }
snake-time-speed = TIME { $time }  SPEED { $speed }
snake-total-lives = TOTAL LIVES { $lives }
snake-lives-left = { $hearts } LIVES LEFT { $lives }
snake-score-best = Score · best { $best }
snake-speed = Speed
snake-round = { $title } · round { $round }
snake-round-label = Round { $round }
snake-snake = Snake
snake-level-of = Level { $level } of { $levels }
snake-first-to = First to { $goal }
snake-first-to-best = First to { $goal } · best { $best }
snake-out = out
snake-speed-label = { $caption } { $progress }  Speed { $speed }
snake-points = { $apple_points } points
snake-points-and-you-grow = { $apple_points } points, and you grow
snake-points-and-you-grow-by = { $apple_points } points, and you grow by { $growth }
snake-costs = Costs { $cost }
snake-it-blinks-and-costs = It blinks, and costs { $cost }
snake-points-if-you-get = { $bonus_points } points, if you get there in time
snake-cost-lives = { $count ->
        [one] a life
       *[other] { $count } lives
    }
snake-and-points = { $lives } and { $points } points
snake-grow-to-characters = Grow to { $max_length } characters
snake-eat-all-fruit-that = Eat all the fruit that you can
snake-eat-fruit = Eat { $apples } fruit
snake-goal-within = { $goal } within { $time }
snake-goal-on-each = { $goal }, on each of { $levels } levels
snake-goal-doubling = { $goal }. The speed doubles every { $seconds } seconds
snake-apples-count = { $count } { $count ->
        [one] apple
       *[other] apples
    }
snake-daily = Daily { $year }-{ $month }-{ $day }
snake-length = Length
snake-apples = Apples
snake-cleared-points-next-is = Cleared: +{ $points } points. Next is level { $level }
snake-won-that-round-next = { $name } won that round. Next is round { $round }
snake-draw-round = A draw. Round { $round }
snake-eat-or-be-last = Eat { $apples }, or be the last one left
snake-lost-life = { $cause } { $lives } left
snake-eat = { $board }: eat { $apples }
snake-level-grow-to = Level { $level }: grow to { $max_length }
snake-you-died = { $cause ->
        [border] You hit the border.
        [hurdle] You hit a hurdle.
        [wall] You hit a wall.
        [itself] You bit yourself.
        [poison] You ate the poison.
        [time] You ran out of time.
       *[other] You ran out of lives.
    }
snake-loser-died = { $name } { $cause ->
        [border] hit the border
        [hurdle] hit a hurdle
        [wall] hit a wall
        [itself] bit itself
        [poison] ate the poison
        [time] ran out of time
        [snakes] hit another snake
       *[other] hit the other snake
    } and has no lives left.
snake-you-reached-points = You reached { $goal } points.
snake-you-ate = You ate { $apples }.
snake-you-cleared-last-level = You cleared the last level.
snake-you-cleared-every-level = You cleared every level.
snake-you-filled-whole-board = You filled the whole board.
snake-no-snake-came-out = No snake came out ahead.
snake-both-snakes-went-out = Both snakes went out together.
snake-points-label = Points: { $points }
snake-won-rounds = { $name } was first to win { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
snake-ate-first = { $name } ate { $apples } first.
snake-reached-points-first = { $name } reached { $score } points first.
snake-faster = Faster!

brawl-you-grow-by = You grow by { $growth }
brawl-pass-through-bodies-for = Pass through bodies for { $seconds } seconds
brawl-boost-for-free-for = Boost for free for { $seconds } seconds
brawl-cuts-off-every-rival = Cuts { $shears_percent }% off every rival
brawl-score-for-each-rival = Score { $outlive_points } for each rival that you outlive, and { $takedown_points } more if you made it crash. Lead with { $goal_per_rival } points a rival to win.
brawl-round-first-to = Round { $round } · first to { $goal }
brawl-walls-in = Walls in { $seconds }
brawl-tie-at-top = A tie at the top
brawl-was-last-one-left = { $name } was the last one left. { $next }
brawl-nobody-was-left = Nobody was left. { $next }
brawl-outlive-your-rivals-and = Outlive your rivals, and cut them off
brawl-has-most-points-after = { $name } has the most points after round { $round }.

## Tank War

tank-watch-out = Watch out!
tank-our-tank-hp = Our Tank HP
tank-gold-hp = Gold HP
tank-blue-hp = Blue HP
tank-missiles = Missiles
tank-explodes = Explodes
tank-enemies-left = Enemies Left
tank-enemies-killed = Enemies Killed
tank-best = Best
tank-super-fire = Super-fire
tank-gold-super = Gold super
tank-blue-super = Blue super
tank-ready = ready
tank-your-tank-was-destroyed = Your tank was destroyed.
tank-both-tanks-were-destroyed = Both tanks were destroyed.
tank-wave = Wave
tank-wave-caps = WAVE { $wave }
tank-hp = { $player_hp } HP
tank-hp-shown-above-it = { $player_hp } HP, shown above it
tank-its-shot-takes-hp = { $toughness }; its shot takes { $enemy_damage } HP
tank-hit-takes-hp = A hit takes { $player_damage } HP
tank-back-to-hp-may = Back to { $player_hp } HP; may return below { $low_hp }
tank-back-to-hp = Back to { $player_hp } HP
tank-no-harm-for-seconds = No harm for { $seconds } seconds
tank-twice-shots-for-seconds = Twice the shots for { $seconds } seconds
tank-enemies-stand-still-for = Enemies stand still for { $seconds } seconds
tank-ploughs-at-you-takes = Ploughs at you; takes { $hits }
tank-goes-for-base-takes = Goes for the base; takes { $hits }
tank-game-is-lost-after = The game is lost after { $count }
tank-cannot-die = Cannot die
tank-dies-in = Dies in { $hits }
tank-no-harm = no harm
tank-hits = { $hits ->
        [one] one hit
       *[other] { $hits } hits
    }
tank-level = Level { $level }
tank-tanks = Tanks
tank-level-clear = LEVEL CLEAR
tank-rounds = Rounds
tank-s-round = { $name }'S ROUND
tank-round-each = A ROUND EACH
tank-kills = Kills
tank-won-most-rounds = { $name } won the most rounds.
tank-no-tank-came-out = No tank came out ahead.
tank-last-round-counted-for = The last round counted for both.
tank-won-round = { $name } won the round
tank-nobody-was-left = Nobody was left
tank-round-each-label = A round each
tank-last-enemy-is-destroyed = The last enemy is destroyed.
tank-base-was-destroyed = The base was destroyed.
tank-your-last-tank-was = Your last tank was destroyed.
tank-enemies = Enemies
tank-base = Base
tank-frozen = Frozen
tank-super = Super
tank-shield = Shield
tank-rapid = Rapid

ricochet-round-first-to = Round { $round }, first to { $rounds }
ricochet-shots-mine = Shots { $shells } Mine { $mines }
ricochet-be-last-tank-left = Be the last tank left in { $rounds } rounds. A diagonal shot banks round corners, and a straight one comes back at you.
ricochet-one-hit-kills-shells = One hit kills; { $shells } shells in flight
ricochet-bounces-two-cancel-each = Bounces: { $bounces }. Two cancel each other
ricochet-round-rival-or-shell = { $mines } a round; a rival or a shell sets it off
ricochet-it-closes-in-after = It closes in after { $seconds } seconds
ricochet-sudden-death = Sudden death
ricochet-fire-in = Fire in { $left }
ricochet-wins = { $name } wins
ricochet-nobody-wins = Nobody wins
ricochet-slow-motion = Slow motion
ricochet-burnt = Burnt
ricochet-own-mine = Own mine
ricochet-mine = A mine
ricochet-own-shell = Own shell
ricochet-direct-hit = Direct hit
ricochet-bank-shot = Bank shot
ricochet-off-walls = Off { $bounces } walls

survival-wave = Wave { $wave }
survival-boss-wave = Wave { $wave }: boss
survival-last-as-long-as = Last as long as you can. Kills within { $streak } seconds of each other raise the multiplier. Super-fire also clears the air.
survival-hp-each-wave-repairs = { $player_hp } HP; each wave repairs { $repair_percent }%
survival-tougher-with-every-wave = Tougher with every wave
survival-finds-its-way-to = Finds its way to you; twice as tough
survival-ploughs-at-you-four = Ploughs at you; four times as tough
survival-comes-every-waves-and = Comes every { $boss_waves } waves, and fires volleys
survival-wave-cleared = Wave { $wave } cleared
survival-drive = Drive onto an upgrade
survival-drive-soon = Drive onto one within { $left }
survival-one-drive = { $name }: drive onto an upgrade
survival-one-drive-soon = { $name }: drive onto one within { $left }
survival-you-fell-in-wave = You fell in wave { $wave }.
survival-you-both-fell-in = You both fell in wave { $wave }.

## Gamepads

pad-title = Gamepad
pad-about = Its buttons, its dead zone and rumble.
pad-number = Pad { $number }
pad-seat = { $seat }: { $pad }
pad-missing = No pad
pad-dpad = D-pad
pad-cross = Cross
pad-circle = Circle
pad-square = Square
pad-triangle = Triangle
pad-start = Press { $button } to start
pad-skip = You are out. { $button } skips ahead
pad-press-any-button = Press any button
pad-is-unplugged = { $pad } is unplugged. Plug it in again to play on.
pad-is-back = { $pad } is back.
pad-no-seat = This mode has only { $seats } seats. { $pad } plays in a larger one.
pad-forbidden = No permission to read the gamepad at { $path }.
pad-hint-join = press to join
pad-hint-actions = actions
pad-hint-undo = undo
pad-hint-type = type
pad-hint-space = space
pad-hint-capitals = capitals
pad-hint-done = done
pad-role-fire = Fire or boost
pad-role-super-fire = Second weapon
pad-role-about = In every game, on every gamepad.
pad-confirm = Choose in menus
pad-confirm-about = The other of the two buttons goes back.
pad-dead-zone = Dead zone
pad-dead-zone-about = How far the stick moves before it counts. Raise it if yours drifts.
pad-rumble = Rumble
pad-rumble-about = When you are hit, on a gamepad that can.
pad-reset = Reset these
pad-press-button = Press a button
pad-keep-button = The D-pad or Esc keeps the old button.
pad-none = No gamepad is found. Plug one in, and press a button on it.
pad-swapped = "{ $role }" had that button, and now has { $buttons }.
pad-file-takes-dead-zone = takes a whole number from 10 to 80
pad-file-takes-buttons = takes one to four buttons, such as ["A", "RT"]
pad-file-clash = the gamepad's button { $button } cannot do two things

## Keyboards and systems

browser-keeps-key = The browser keeps Ctrl+{ $key } for itself
tap-for-sound = Tap once for sound
