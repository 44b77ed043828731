# Spanish. The translation is model-written, and no native speaker has checked it.

## Words that the games and their levels declare in English. Each is found by its English text.

game-easy = Fácil
game-normal = Normal
game-hard = Difícil
game-expert = Experto
game-snake-1 = Serpiente 1
game-snake-2 = Serpiente 2
game-snake-3 = Serpiente 3
game-snake-4 = Serpiente 4
game-steer = girar
game-boost = acelerar
game-snake-speed = Velocidad
game-from-next-game-on = Desde la próxima partida. Cada velocidad tiene sus récords.
game-slow = Lenta
game-slow-speed = velocidad lenta
game-normal-speed = velocidad normal
game-fast = Rápida
game-fast-speed = velocidad rápida
game-grid = Cuadrícula
game-on-snake-board = En el tablero de Serpiente.
game-garden-is-yours = EL JARDÍN ES TUYO
game-last-wall-is-behind = Atrás queda el último muro, y te has comido la última manzana. Tras 32 jardines, la serpiente halla una piedra tibia, se enrosca con la cola en la boca y duerme hasta la primavera.
game-classic = Clásico
game-one-life-at-20 = Una vida. Con 20 círculos deja de crecer y empieza a acelerar.
game-brawl = Refriega
game-up-to-eight-snakes = Hasta ocho serpientes. Acelera y corta el paso; los muros se cierran.
game-speed-doubles-twice-then = La velocidad se dobla dos veces, hasta 20 casillas por segundo.
game-snake = Serpiente
game-four-lives = Cuatro vidas
game-four-lives-and-toadstool = Cuatro vidas, y una seta que quita una.
game-duel = Duelo
game-two-players-reach-300 = Dos jugadores. Llega antes a 300 puntos o sobrevive a la otra.
game-endless = Sin fin
game-snake-never-stops-growing = La serpiente no deja de crecer. Llena el tablero para ganar.
game-mazes = Laberintos
game-32-gardens-of-walls = 32 jardines con muros, bordes abiertos, portales y manzanas.
game-party = Fiesta
game-up-to-four-snakes = Hasta cuatro serpientes. Aguanta o come más, y gana tres rondas.
game-daily = Diario
game-new-board-every-day = Un tablero nuevo cada día, igual para todos. Una vida.
game-snake-sprint = Serpiente Sprint
game-uncapped = Sin límite
game-speed-doubles-every-20 = La velocidad se dobla cada 20 segundos, sin parar. Nadie gana.
game-apples-eaten = Manzanas comidas
game-fruit-eaten = Fruta comida
game-full-grown = Ya es mayor
game-grow-to-20-circles = Crece a 20 círculos en Serpiente clásica.
game-five-hundred = Quinientos
game-score-500-in-classic = Haz 500 puntos en Serpiente clásica.
game-picky-eater = Paladar fino
game-score-300-in-four = Haz 300 en Cuatro vidas sin perder una.
game-half-lawn = Medio césped
game-cover-half-of-board = Cubre medio tablero en Sin fin.
game-no-room-left = No cabe más
game-fill-whole-board-in = Llena todo el tablero en Sin fin.
game-cherry-picker = Cosecha roja
game-eat-five-cherries-in = Come cinco cerezas en una partida diaria.
game-left-handed = Zurdo
game-clear-maze-without-right = Supera un laberinto sin girar a la derecha.
game-frequent-flyer = Viajero asiduo
game-clear-maze-with-ten = Supera un laberinto con diez portales.
game-not-scratch = Ni un rasguño
game-clear-maze-25-or = Supera el laberinto 25 o más con una vida.
game-head-gardener = Jardinero jefe
game-clear-last-maze = Supera el último laberinto.
game-duellist = Duelista
game-win-duel-as-green = Gana un duelo con Verde contra Difícil.
game-party-animal = Alma de la fiesta
game-win-party-as-green = Gana una fiesta a tres rivales en Difícil.
game-top-snake = Reina serpiente
game-win-brawl-as-green = Gana una refriega a tres rivales en Difícil.
game-cut-off = Paso cortado
game-crash-two-of-three = Derriba a dos de tres rivales en Difícil.
game-qualified = Clasificado
game-clear-level-of-snake = Supera un nivel de Serpiente Sprint.
game-champion = Campeón
game-clear-all-three-levels = Supera los tres niveles de Sprint.
game-blur = Un borrón
game-reach-speed-of-40 = Llega a velocidad 40 en Sin límite.
game-crumb = Miga
game-phase = Fase
game-turbo = Turbo
game-shears = Tijeras
game-boosting-speeds-it-up = Acelerar la impulsa y la acorta
game-what-crashed-snake-leaves = Los restos de una serpiente
game-walls = Muros
game-they-close-in-leave = Se cierran; sal de lo rojo
game-another-snake = Otra serpiente
game-floor = Suelo
game-wall = Muro
game-start-right = Salida, derecha
game-start-left = Salida, izq.
game-start-up = Salida, arriba
game-start-down = Salida, abajo
game-portal-1 = Portal 1
game-portal-2 = Portal 2
game-portal-3 = Portal 3
game-portal-4 = Portal 4
game-portal-5 = Portal 5
game-portal-6 = Portal 6
game-portal-7 = Portal 7
game-portal-8 = Portal 8
game-portal-9 = Portal 9
game-hurdle = Valla
game-apples = Manzanas
game-apples-that-clear-level = Manzanas para superar el nivel
game-wrap = Bordes
game-edges-that-lead-to = Bordes que llevan uno al otro
game-bonus = Premio
game-seconds-that-bonus-fruit = Segundos que dura la fruta de premio
game-growth = Crecimiento
game-segments-that-apple-adds = Segmentos que añade una manzana
game-pace = Ritmo
game-speed-in-percent-of = Velocidad, en porcentaje de la normal
game-poison = Veneno
game-whether-there-is-poison = Si hay veneno
game-fruit = Fruta
game-black-fruit = Fruta negra
game-costs-life-like-border = Cuesta una vida, como el borde
game-your-snake = Tu serpiente
game-always-moving-never-backward = Siempre avanza, nunca retrocede
game-apple = Manzana
game-toadstool = Seta
game-cherries = Cerezas
game-portal = Portal
game-leads-to-its-twin = Lleva a su pareja, en igual rumbo
game-open-edge = Borde abierto
game-go-out-here-and = Sal por aquí y entra por enfrente
game-green = Verde
game-blue = Azul
game-amber = Ámbar
game-pink = Rosa
game-cyan = Cian
game-violet = Lila
game-white = Blanco
game-red = Rojo
game-eat-grow-and-turn = Come, crece y gira
game-eat-apples-to-score = Come manzanas para puntuar y crecer. Chocar con el borde, un muro o una serpiente cuesta una vida.
game-race-clock-to-240 = Contrarreloj hasta 240
game-drive = conducir
game-fire = disparar
game-super-fire = superdisparo
game-super = súper
game-mine = mina
game-stop = parar
game-auto-fire = fuego auto
game-up = arriba
game-down = abajo
game-left = izquierda
game-right = derecha
game-tank = Tanque
game-tank-1-of-2 = Tanque 1 de 2
game-tank-2-of-2 = Tanque 2 de 2
game-tank-3 = Tanque 3
game-tank-4 = Tanque 4
game-twelve-enemies-and-twelve = Doce enemigos, y luego otros doce. ¿Cuánto aguantarás?
game-campaign = Campaña
game-36-levels-for-one = 36 niveles para uno o dos. Destruye a todos, y defiende la base si la hay.
game-war-is-over = LA GUERRA HA TERMINADO
game-warlord-ice-queen-and = El Caudillo, la Reina del Hielo y el Rey de Hierro son chatarra, y el trono se funde para hacer arados. La tripulación sale al silencio. El camello los acompaña a casa.
game-co-op = En equipo
game-classic-field-for-two = El campo clásico para dos. El caído vuelve con la siguiente oleada.
game-versus = Uno contra uno
game-tank-against-tank-in = Tanque contra tanque, en otra arena cada ronda. Gana quien logre tres.
game-ricochet = Rebote
game-up-to-four-tanks = Hasta cuatro tanques. Los obuses rebotan y uno mata, aunque sea tuyo.
game-survival = Supervivencia
game-waves-without-end-for = Oleadas sin fin, para uno o dos. Tras cada una, recoge una mejora.
game-daily-survival = Supervivencia diaria
game-same-field-waves-and = Hoy, el mismo campo, oleadas y mejoras para todos. Una vida.
game-tank-war = Tanques
game-tanks-destroyed = Tanques destruidos
game-dozen-down = Una docena
game-destroy-first-wave-in = Destruye la primera oleada del modo clásico.
game-untouched = Intacto
game-destroy-that-wave-without = Destruye esa oleada sin recibir impactos.
game-single-barrel = Un solo cañón
game-destroy-two-waves-without = Destruye dos oleadas sin superdisparo.
game-at-one-blow = De un golpe
game-destroy-three-classic-tanks = Destruye tres tanques en un segundo.
game-close-call = Por los pelos
game-take-blood-with-20 = Toma la sangre con 20 PV.
game-sharpshooter = Buena puntería
game-clear-tank-level-with = Supera un nivel acertando la mitad.
game-flag-bearer = Abanderado
game-clear-tank-level-21 = Supera el nivel 21 o más, con la base intacta.
game-giant-killer = Matagigantes
game-destroy-boss-without-being = Destruye a un jefe sin recibir impactos.
game-usurper = Usurpador
game-clear-last-tank-level = Supera el último nivel de tanques.
game-high-noon = A pleno sol
game-win-versus-as-gold = Gana Uno contra uno con Oro a Difícil.
game-trick-shot = Carambola
game-destroy-hard-with-shell = Destruye a Difícil al segundo rebote.
game-last-tank-rolling = El último tanque
game-win-ricochet-against-three = Gana Rebote a tres rivales en Difícil.
game-holdout = Resistente
game-clear-wave-10-of = Supera la oleada 10 de Supervivencia a solas.
game-on-roll = En racha
game-reach-multiplier-of-8 = Multiplica por 8 en Supervivencia a solas.
game-ground = Tierra
game-brick = Ladrillo
game-steel = Acero
game-water = Agua
game-bush = Arbusto
game-ice = Hielo
game-player-1 = Jugador 1
game-player-2 = Jugador 2
game-base = Base
game-wanderer = Errante
game-scout = Explorador
game-armoured = Blindado
game-hunter = Cazador
game-marksman = Tirador
game-raider = Asaltante
game-boss = Jefe
game-reserves = Reservas
game-how-often-each-enemy = Cuántas veces se repone cada enemigo
game-power-ups = Objetos
game-which-power-ups-may = Qué objetos pueden caer
game-boss-armour = Blindaje del jefe
game-hits-that-destroy-boss = Impactos que destruyen a un jefe
game-your-tank = Tu tanque
game-enemy = Enemigo
game-missiles = Misiles
game-yours-is-shell-enemy = El tuyo es un obús; el suyo, un dardo
game-blood = Sangre
game-camel = Camello
game-follows-you-and-worries = Te sigue, y se preocupa
game-on-level-missile-breaks = En un nivel, un misil lo rompe
game-stops-everything = Lo para todo
game-stops-tanks-but-not = Para tanques, pero no misiles
game-enemies-cannot-see-you = Debajo, el enemigo no te ve
game-tank-skids-on-it = Los tanques patinan
game-fast-darts-at-you = Rápido; se lanza al verte
game-finds-shortest-way-to = Halla el camino más corto a ti
game-fires-at-where-you = Dispara adonde vas a estar
game-crushes-bricks-and-fires = Aplasta ladrillos y lanza salvas
game-three-more-super-fire = Tres superdisparos más
game-every-enemy-takes-hit = Cada enemigo recibe un impacto
game-gold = Oro
game-one-against-twelve = Uno contra doce
game-destroy-other-side-tanks = Destruye los tanques del otro bando y conserva el tuyo.
game-shell = Obús
game-mine-label = Mina
game-fire-label = Fuego
game-repair = Reparación
game-charges = Cargas
game-shield = Escudo
game-rapid-fire = Fuego rápido
game-freeze = Hielo total
game-bomb = Bomba
game-twin-shot = Tiro doble
game-bounce = Rebote
game-piercing = Perforante
game-mine-layer = Minador
game-armed-camel = Camello armado
game-quick-reload = Recarga veloz
game-heavy-shells = Obús pesado
game-blast = Estallido
game-rear-gun = Cañón trasero
game-armour = Blindaje
game-deflector = Deflector
game-salvage = Chatarra
game-ammo-rack = Munición
game-one-more-shell-in = Un obús más en cada disparo
game-shells-bounce-and-hit = Los obuses rebotan y dañan más
game-shells-go-through-one = Atraviesa a un enemigo más
game-drops-mines-as-you = Deja minas a tu paso
game-camel-joins-fight = El camello entra en combate
game-more-shots-in-second = Más disparos por segundo
game-every-shell-hits-harder = Cada obús daña más
game-hit-also-harms-what = Daña también lo que hay cerca
game-fires-backward-then-sideways = Dispara atrás, y luego de lado
game-more-hp-at-once = Más PV, al instante
game-stops-hit-then-recharges = Para un impacto y se recarga
game-every-kill-repairs-you = Cada baja te repara
game-more-super-fire-for = Más superdisparos por oleada

level-name-courtyard = El patio
level-name-racetrack = El circuito
level-name-fairy-ring = Corro de hadas
level-name-labyrinth = El dédalo
level-name-long-way-round = El gran rodeo
level-name-waterfall = La cascada
level-name-crossroads = El cruce
level-name-barber-pole = Poste de barbero
level-name-four-beds = Cuatro bancales
level-name-cherry-orchard = El cerezal
level-name-hourglass = Reloj de arena
level-name-carousel = El tiovivo
level-name-ouroboros = Uróboros
level-name-archipelago = Archipiélago
level-name-side-doors = Puertas laterales
level-name-rabbit-hole = La madriguera
level-name-switchback = El zigzag
level-name-garden-gate = La verja
level-name-keyholes = Cerraduras
level-name-pinball = Flíper
level-name-three-floors = Tres pisos
level-name-spider-web = La telaraña
level-name-jolly-roger = Bandera pirata
level-name-stepping-stones = Las pasaderas
level-name-comb = El peine
level-name-town-and-country = Ciudad y campo
level-name-vault = La cámara
level-name-horseshoe = La herradura
level-name-first-bite = Primer bocado
level-name-cherry-on-top = La guinda
level-name-snail-shell = El caracol
level-name-brickwork = Albañilería
level-name-four-corners = Cuatro esquinas
level-name-open-track = Pista libre
level-name-four-bars = Cuatro barras
level-name-trapdoors = Trampillas
level-name-bullring = El ruedo
level-name-pillars = Columnas
level-name-village-green = El prado
level-name-no-fences = Sin vallas
level-name-two-fronts = Dos frentes
level-name-ambush = Emboscada
level-name-canal-city = Los canales
level-name-boot-camp = Instrucción
level-name-river-crossing = El vado
level-name-trenches = Trincheras
level-name-gauntlet = El pasillo
level-name-cell-block = Las celdas
level-name-tall-grass = Hierba alta
level-name-ice-queen = Reina del Hielo
level-name-iron-throne = Trono de hierro
level-name-break-out = La fuga
level-name-skating-rink = Pista de hielo
level-name-glacier = El glaciar
level-name-hold-flag = La bandera
level-name-dead-man-grin = La calavera
level-name-shooting-gallery = Galería de tiro
level-name-thin-ice = Hielo fino
level-name-bullseye = La diana
level-name-fox-and-hounds = Zorro y sabuesos
level-name-chessboard = El ajedrez
level-name-dam = La presa
level-name-pyramid = La pirámide
level-name-siege = El asedio
level-name-last-orchard = El último huerto
level-name-warlord = El Caudillo
level-name-pinwheel = El molinete
level-name-sappers = Zapadores
level-name-heavy-metal = Metal pesado
level-name-demolition = El derribo
level-name-moat = El foso
level-name-hide-and-seek = El escondite
level-name-curling = Curling
level-name-high-noon = A pleno sol

## The arcade's trophies and looks, the names of keys, and a server's answers. These too are found by their English.

award-first-gold = Primer oro
award-earn-gold-medal = Gana una medalla de oro.
award-gold-rush = Fiebre del oro
award-earn-ten-golds-in = Gana diez oros en una campaña.
award-full-cabinet = Vitrina llena
award-earn-medal-on-whole = Gana medalla en toda una campaña.
award-hat-trick = Triplete
award-play-daily-three-days = Juega el diario tres días seguidos.
award-full-week = Semana entera
award-play-daily-seven-days = Juega el diario siete días seguidos.
award-exorcist = Exorcista
award-beat-your-own-ghost = Vence a tu propio fantasma.
award-last-word = La última palabra
award-win-challenge = Gana un reto.
award-ember = Brasa
award-frost = Escarcha
award-pearl = Perla
award-colour = Color
award-green-lcd = LCD verde

key-space = Espacio
key-enter = Intro
key-backspace = Retroceso
key-up = Arriba
key-down = Abajo
key-left = Izquierda
key-right = Derecha

server-you-have-opened-this = has abierto esta sala en otro sitio
server-room-is-full-every = la sala está llena: no hay plaza libre, pero puedes mirar con --watch
server-only-host-can-do = solo el anfitrión puede hacer eso
server-room-is-waiting-for = la sala espera a que vuelvan los demás
server-somebody-has-that-seat = esa plaza está ocupada
server-there-is-no-such = esa sala no existe
server-it-closed-connection = cerró la conexión
server-nothing-is-listening-there = nada escucha ahí (conexión rechazada)
server-nothing-there-takes-connection = nada acepta ahí la conexión

## Words that many screens use

back = Volver
play = Jugar
scores = Récords
calendar = Calendario
name = Nombre
watch = Ver
cancel = Cancelar
paste = Pegar
open = Abrir
copy-link = Copiar enlace
challenge = Reto
editor = Editor
save = Guardar
menu = Menú
settings = Ajustes
help = Ayuda
resume = Seguir
restart = Reiniciar
play-again = Otra vez
share = Compartir
levels = Niveles
delete = Borrar
online = En línea
trophies = Trofeos
keys = Teclas
score = Puntos
time = Tiempo
seed = Semilla
you = Tú
game = Juego
level = Nivel
done = Hecho
link = El enlace
or = { $first } o { $second }
count-days = { $count } { $count ->
        [one] día
       *[other] días
    }
count-points = { $count } { $count ->
        [one] punto
       *[other] puntos
    }
count-lives = { $count } { $count ->
        [one] vida
       *[other] vidas
    }
seconds = { $seconds } s
sentence = { $text }.
sentences = { $first }. { $second }
labelled = { $label }: { $text }
listed = { $first }, { $second }

medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro

date-mo = Lu
date-tu = Ma
date-we = Mi
date-th = Ju
date-fr = Vi
date-sa = Sá
date-su = Do
date-month = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
date-weekday = { $weekday ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[7] Domingo
    }
date-month-and-year = { $month } de { $year }
date-day = { $weekday } { $day } de { $month }

## Hints: a key, and what it does

hint-arrows = Flechas
hint-play = jugar
hint-scores = récords
hint-paint = pintar
hint-erase = borrar
hint-brush = pincel
hint-first-letter = Letra
hint-button = su botón
hint-end-line = acabar la línea
hint-lift-pen = subir el lápiz
hint-pen-down = bajar el lápiz
hint-editor = editor
hint-retry = repetir
hint-go = mover
hint-pause = pausa
hint-mute = silencio
hint-two-at-once = Dos a la vez
hint-go-diagonally = ir en diagonal
hint-start = empezar
hint-retry-level = repetir el nivel
hint-on-or-off = { $role } sí/no
hint-sound-on-or-off = sonido sí/no
hint-stick = Palanca
hint-swipe = Deslizar
hint-buttons = Botones
hint-keep-old-key = dejar la tecla
hint-other-players = otros jugadores
hint-change = cambiar
hint-more = más
hint-new = nuevo
hint-edit = editar
hint-delete = borrar
hint-yours = los tuyos
hint-person-or-computer = persona o máquina
hint-enter = entrar
hint-sound-is-off = sin sonido
hint-sound-is-on = con sonido
hint-choose = elegir
hint-waits-for-you = te espera
hint-menu = menú
hint-other-tables = otras tablas
hint-watch = ver
hint-figures-and-graphs = cifras y gráficas
hint-seek = buscar
hint-step = paso
hint-speed = velocidad
hint-play-on = jugar
hint-send = enviar
hint-full-screen = pantalla completa

## The menu and its pages

menu-continue = Continuar
menu-marathon = Maratón
menu-quit = Salir
menu-next-board-comes-in = El próximo tablero llega en { $hours } h { $minutes } min.
menu-continue-challenge = Puedes continuar el reto de { $name }, con { $points }.
menu-continue-level = Puedes continuar el nivel { $level }, con { $points }.
menu-continue-daily = Puedes continuar el diario del { $day }, con { $points }.
menu-continue-game = Puedes continuar tu partida del { $date }, con { $points }.
menu-of-cleared-gold = { $cleared } de { $levels }, { $golds } de oro
menu-best = Récord { $best }
menu-so-far = { $points } por ahora
menu-not-played-yet = Aún sin jugar
menu-no-streak-yet = Aún sin racha
menu-streak = Racha: { $days }
menu-you-play = Juegas tú
menu-computer-plays = Juega la máquina: { $player }
menu-keyboard = Teclado
menu-nobody = Nadie
menu-touch-to-play = Toca para jugar
menu-press-any-key = Pulsa una tecla
menu-demo = Demo: { $title }
menu-today = Hoy
menu-alone = A solas
menu-campaign = Campaña
menu-together = Juntos
menu-person = Persona
menu-program = Programa
menu-too-small = Muy pequeña
menu-too-small-this-needs = Muy pequeña: hace falta { $size }
menu-terminal-is = y la terminal mide { $size }
menu-needed = necesario
menu-sound-off = Sin sonido
menu-sound-on = Con sonido

help-of = { $page } de { $pages }
help-keys = TECLAS
help-on-board = EN EL TABLERO
help-on-board-label = En el tablero

settings-your-name-in-high = Tu nombre en los récords.
settings-language = Idioma / Language
settings-language-about = El español y el chino son traducciones escritas por un modelo.
settings-language-system = Del sistema
settings-volume = Volumen
settings-of-every-sound = De todos los sonidos.
settings-high-contrast = Alto contraste
settings-bright-pieces-and-text = Piezas y texto claros sobre negro.
settings-reduced-motion = Menos movimiento
settings-no-shakes-sparks-or = Sin temblores, chispas ni menú animado.
settings-ghost = Fantasma
settings-your-best-run-on = Tu mejor partida en ese tablero, o la de quien te reta.
settings-skin = Aspecto
settings-of-your-snake-and = De tu serpiente y tu tanque, a solas. Los trofeos dan más.
settings-theme = Tema
settings-trophies-unlock-green-lcd = Los trofeos desbloquean un LCD verde.
settings-page-address = Dirección web
settings-where-links-that-you = Adonde apuntan los enlaces que compartes.
settings-every-key-of-every = Todas las teclas de cada jugador.
settings-on = Sí
settings-off = No
settings-none = Ninguna
settings-change = Cambiar...
settings-there-is-no-text = No hay texto que pegar
settings-type-up-to-characters = Escribe hasta { $max_length } caracteres.
settings-your-name = Tu nombre
settings-where-your-friends-can = Donde tus amigos pueden abrir Coilfire en un navegador, como https://example.org/coilfire/. Sin ella, los retos van en archivos.
settings-it = La opción { $cause }
settings-takes-address-such-as = admite una dirección como https://example.org/coilfire/, de hasta 200 caracteres

keys-general = General
keys-reset-all-keys = Restablecer todas
keys-press-key = Pulsa una tecla
keys-press-another-key = { $refusal }. Pulsa otra tecla.
keys-for-terminals-that-do = Para terminales que no informan de teclas mantenidas.
keys-reset-all-keys-label = ¿Restablecer las teclas?
keys-every-player-gets-usual = Cada jugador recupera las teclas de siempre.
keys-keep-mine = Dejar las mías
keys-reset = Restablecer
keys-cannot-be-which-menus = no puede ser { $key }, que usan los menús
keys-is-which = { $key } es { $holder }, que { $cause }
keys-was-which-now-has = { $key } era { $holder }, que ahora tiene { $old }
keys-cannot-be-both-and = { $key } no puede ser { $first } y { $second } a la vez

scores-left = { $score } (dejada)
scores-recent-games = Partidas recientes
scores-date = Fecha
scores-nothing-here-yet-go = Aún no hay nada. ¡A jugar!
scores-this-replay-is-gone = Esta repetición ya no está
scores-unknown-game = un juego desconocido
scores-practice = práctica
scores-computer-has-first-seat = la máquina tiene la primera plaza
scores-level-of-your-own = un nivel propio
scores-changed-rules = reglas cambiadas

trophies-trophy = ★ Trofeo: { $title }
trophies-settings-now-has = Ajustes ya tiene { $look }
trophies-skin = el aspecto { $name }
trophies-theme = el tema { $name }
trophies-h-min = { $hours } h { $minutes } min
trophies-games-played = Partidas jugadas
trophies-time-played = Tiempo jugado
trophies-days-played = { $title }: días jugados
trophies-longest-streak = { $title }: mejor racha
trophies-levels-cleared = Niveles superados
trophies-gold-silver-bronze = Oro, plata, bronce
trophies-every-skin-and-theme = Tienes todos los aspectos y temas, en Ajustes.
trophies-more-for = { $earned } más para { $look }.
trophies-of-earned = { $earned } de { $all } logrados
trophies-lifetime-figures = Cifras totales
trophies-graph = { $count } { $count ->
        [one] partida
       *[other] partidas
    }, la última a la derecha. Media: { $mean }.

calendar-played-on-day = ★ Jugado en su día
calendar-today-first-try-is = Hoy. El primer intento es el oficial
calendar-earlier-day-does-not = Un día pasado no cuenta para la racha
calendar-note = { $day }. { $note }.
calendar-that-day-has-no = Ese día no tiene intento oficial
calendar-that-game-is-no = Esa partida no es un intento oficial
calendar-points-in-streak = { $score } puntos en { $time }{ $choice }. Racha: { $streak }
calendar-your-result = Tu resultado

levels-keep = Conservar
levels-of = { $title }, { $number } de { $count }
levels-your-levels = Tus niveles
levels-that-level-is-gone = Ese nivel ya no está
levels-that-level-has-just = Ese nivel acaba de cambiar, así que no se borra
levels-make-one-with-new = Crea uno con Nuevo, o abre un archivo de nivel.
levels-make-one-or-put = Crea uno, o pon un archivo de nivel en { $folder }
levels-new = Nuevo
levels-edit = Editar
levels-yours = Tuyos
levels-delete-this-level = ¿Borrar este nivel?
levels-will-be-gone-for = { $title } se perderá para siempre.
levels-cleared = Superado
levels-cleared-by-two = Superado entre dos
levels-not-cleared-yet = Sin superar
levels-locked = Cerrado
levels-clear-level-to-open = Supera el nivel { $level } para abrir este
levels-your-best-score = Tu récord { $score }
levels-it-has-fault = Tiene un fallo
levels-unfinished = Sin terminar
levels-this-work-was-never = Este trabajo nunca se guardó. Se abre en el editor.
levels-unsaved-draft = Borrador
levels-none-yet-make-one = Aún no hay. Crea uno con Nuevo.
levels-locked-caps = CERRADO

ending-end = Fin
ending-every-gold-is-yours = Todos los oros son tuyos. Tus mejores tiempos suman { $total }.
ending-your-best-times-add = Tus mejores tiempos suman { $total }. Oros que faltan: { $left }.
ending-golds-to-go = Oros que faltan: { $left }.

## Playing

play-past-ghost = Por delante del fantasma
play-level-with-ghost = Igual que el fantasma
play-ahead = { $seconds } de ventaja
play-behind = { $seconds } de retraso
play-touch = Toque
play-paused = EN PAUSA
play-swipe-to-and-start = Desliza para { $verb } y empezar
play-swipe-each-on-your = Deslizad, cada uno en su lado
play-steer-to-start = { $verb } o Espacio: empezar
play-touch-to-start = Toca para empezar
play-press-space-to-start = Pulsa Espacio para empezar
play-ready-to-go-on = ¿Seguimos?
play-ready = ¿Listo?
play-official-try-of = Intento oficial del { $day }
play-official-try = Intento oficial
play-extra-try = Intento extra
play-outside-streak = Fuera de la racha
play-beat = Supera los { $result } de { $name }
play-ghost = Fantasma { $result }
play-out-touch = Estás fuera. Toca para saltar
play-out-space = Estás fuera. Espacio para saltar
play-no-record = Sin récord: { $why }
play-continue-it = Continuarla
play-new-game = Nueva partida
play-keep-it = Conservarla
play-it-would-end-with = Acabaría con { $score } puntos.
play-it-is-today-official = Es el intento oficial de hoy. { $note }
play-title-paused = { $game } (en pausa)
play-title-ready = { $game } (listo)
play-title-over = { $game } (fin)
play-give-up-this-game = ¿Abandonar esta partida?
play-replace-your-saved-game = ¿Sustituir tu partida guardada?
play-that-game-has-ended = Esa partida terminó en otra copia de Coilfire
play-player-program = Programa del jugador { $seat }: { $forfeit }
play-forfeit = ABANDONO

result-ending = Final
result-next = Siguiente
result-retry = Repetir
result-answer = Responder
result-press-r-or-f2 = PULSA R O F2 PARA REPETIR
result-press-f2-to-restart = PULSA F2 PARA REINICIAR
result-level = Nivel { $level }: { $name }
result-level-cleared = NIVEL SUPERADO
result-medal = MEDALLA DE { $medal }
result-to-best = Diferencia
result-for-bronze = Para bronce
result-for-silver = Para plata
result-for-gold = Para oro
result-gold-time = Tiempo de oro
result-you-beat = VENCES A { $name }
result-tie-with = EMPATE CON { $name }
result-wins = GANA { $name }
result-no-time = Sin tiempo
result-to-beat = A batir
result-your-official-try-streak = Tu intento oficial. Racha: { $days }.
result-day-first-try-is = El primer intento del día es el oficial.
result-day-best-for = ¡La mejor del día, de { $name }!
result-new-record-for = ¡Nuevo récord de { $name }!
result-number-of-day-for = Puesto { $place } del día, para { $name }
result-number-in-high-scores = Puesto { $place } en los récords, para { $name }
result-this-game-is-not = Esta partida aún no está guardada
result-new-best-time = ¡Nuevo mejor tiempo!
result-draw = EMPATE
result-you-win = HAS GANADO
result-game-over = FIN DEL JUEGO
result-victory = VICTORIA
result-out = Fuera
result-rounds-won = { $rounds } { $rounds ->
        [one] ganada
       *[other] ganadas
    }

viewer-replay = Repetición
viewer-seeking = Buscando
viewer-end = Fin
viewer-play = Seguir
viewer-pause = Pausa
viewer-slower = Más lento
viewer-faster = Más rápido
viewer-play-on-from-here = Jugar desde aquí
viewer-send = Enviar
viewer-forfeited = { $name } abandonó en el paso { $tick }: { $cause }
viewer-earlier-note = { $note } (paso { $tick })
viewer-tick = { $time } / { $length }  { $state }  paso { $tick }
viewer-this-replay-cannot-be = No se puede mostrar esta repetición: { $error }
viewer-loading = Cargando
viewer-done-tick-of = { $percent }% hecho: paso { $tick } de { $last }
viewer-loading-game = Cargando la partida
viewer-this-game-cannot-be = No se puede abrir esta partida: { $error }

## Challenges, links and sharing

challenge-level = { $title }, nivel { $level }
challenge-result = { $result } de { $name }
challenge-beat = Supera { $own }
challenge-beats = { $own } supera { $other }
challenge-ties-with = { $own } empata con { $other }
challenge-beats-label = { $other } supera { $own }
challenge-for-link-set-address = Para un enlace, indica la dirección de una página de Coilfire.
challenge-it-is-too-long = Es demasiado largo para un enlace.
challenge-send-link = Enviar enlace
challenge-save-file = Guardar archivo
challenge-address = Dirección
challenge-your-friend-plays-same = { $board }. Tu amigo juega el mismo tablero.
challenge-in = { $headline } en { $board }
challenge-not-now = Ahora no
challenge-against-ghost = { $board }. Juega el mismo tablero contra el fantasma de { $name }.
challenge-against-score = { $board }. Juega el mismo tablero contra los puntos de { $name }.
challenge-paste-its-link-here = Pega aquí su enlace. Si es un archivo, suéltalo en la ventana o ejecuta "coilfire open ARCHIVO".
challenge-answer-challenge = Responder a un reto

link-these-rules-do-not = Estas reglas no caben en un enlace
link-it-is-cut-short = está cortado o dañado
link-too-long-for-link = Demasiado largo para un enlace
link-no-link-while-level = No hay enlace mientras el nivel tenga un fallo
link-it-is-over-limit = supera el límite de { $max_length } caracteres
link-damaged-or-large = está cortado o dañado, o supera el límite de { $limit } bytes
link-expected-game-level-replay = se esperaba game=…, level=…, replay=… o challenge=…
link-its-seed-is-not = su semilla no es un número entero
link-cannot-open-this-link = No se puede abrir este enlace: { $cause }
link-cannot-open = no se puede abrir { $path }: { $cause }
link-it-is-no-replay = no es una repetición ni un nivel
link-it-is-no-replay-and = no es una repetición, y como nivel: { $fault }

share-is-copied = { $what } se ha copiado
share-saved-as = Guardado como { $name }
share-there-is-no-folder = No hay carpeta donde escribir
share-cannot-write = No se puede escribir { $place }: { $error }
share-is-copied-if-your = { $what } se ha copiado si tu terminal lo permite, y está en { $place }
share-there-is-no-clipboard = Aquí no hay portapapeles. { $what } está en { $place }
share-send-your-friend = Envía a tu amigo { $place }
share-send-your-friend-download = Envía a tu amigo la descarga, { $name }
share-this-board = este tablero
share-this-level = este nivel
share-this-replay = esta repetición

## The page in a browser

page-open-or-share = Abrir o compartir
page-open = Abrir una repetición, un reto o un nivel…
page-close = Cerrar
page-licences = Licencias
page-copy-this = Copia esto:
page-cannot-open = No se puede abrir { $what }: { $cause }
page-copy-link-to = Copiar un enlace a { $what }
page-download = Descargar { $what }
page-this-link = este enlace
page-link-copied = El enlace se ha copiado.
page-copy-from-box = Copia el enlace del recuadro.
page-this-browser-storage-is = el almacenamiento de este navegador está bloqueado o lleno

## The editor

editor-another-game-begins-with = Otro juego empieza con un mapa vacío. Deshacer recupera este.
editor-it-is-shown-in = Se ve en el menú y en el tablero.
editor-width = Ancho
editor-columns-come-and-go = Las columnas entran y salen por la derecha.
editor-height = Alto
editor-rows-come-and-go = Las filas entran y salen por abajo.
editor-default = Por defecto
editor-details = Datos
editor-your-unsaved-work-is = Has recuperado tu trabajo sin guardar. Deshacer lo quita.
editor-unsaved-work-on-earlier = El trabajo sin guardar de una versión anterior está en Niveles.
editor-that-draft-is-open = Ese borrador está abierto en otra copia, o se ha borrado
editor-saved-both = Guardado como { $place }. La otra versión es { $other }
editor-cannot-write-save-it = No se puede escribir { $place }: { $error }. Guárdalo de nuevo cuando se arregle.
editor-has-no-levels = { $id } no tiene niveles
editor-mend-problem-first = Arregla antes el fallo
editor-level-name = El nombre del nivel
editor-level-is-not-saved = El nivel no se ha guardado. Tu trabajo queda como borrador, en Niveles.
editor-discard = Descartar
editor-keep-editing = Seguir editando
editor-save-this-level = ¿Guardar este nivel?
editor-it-has-changes-that = Tiene cambios sin guardar.
editor-keep-both = Dejar ambos
editor-replace = Sustituir
editor-file-has-changed = El archivo ha cambiado
editor-replace-keeps-copy-in = Sustituir deja una copia en tus niveles.
editor-save-copy = Guardar copia
editor-file-is-read-only = El archivo es de solo lectura
editor-copy-can-go-to = Puedes guardar una copia en tus niveles.
editor-empty-it = Vaciarlo
editor-empty-map = ¿Vaciar el mapa?
editor-another-game-begins-with-new = Otro juego empieza con un mapa nuevo.
editor-new-level = Nuevo nivel
level-name-new-stage = Nueva fase
editor-level-is-unsaved = Hay un nivel sin guardar
editor-it-stays-under-levels = En ambos casos queda en Niveles.
editor-pen = Pincel
editor-line = Línea
editor-fill = Relleno
editor-mirror = Espejo
editor-undo = Deshacer
editor-redo = Rehacer
editor-try = Probar
editor-status = { $brush } en { $x }, { $y }{ $mirrors ->
        [0] { "" }
        [1] , espejo horizontal
        [2] , espejo vertical
       *[3] , espejo doble
    }
editor-zoom = { $status }. Amplía con dos dedos.
editor-no-draft = ¡Sin borrador! { $status }
editor-problem-at = En { $x }, { $y }: { $cause }
editor-problem-of = { $problem } (1 de { $count })
editor-unsaved = { $name } (sin guardar)

## What can be wrong with a level

fault-line-column = línea { $line }, columna { $column }: { $cause }
fault-map-needs-at-least = un mapa necesita al menos 2 casillas por lado
fault-there-is-no-start = no hay salida; marca una con > < ^ o v
fault-one-start-too-many = sobra una salida; el máximo es { $max_players }
fault-unknown-cell-use-v = casilla desconocida { $glyph }; usa . # > < ^ v o del 1 al 9
fault-portal-has-two = el portal { $number } ya tiene sus dos bocas
fault-portal-has-one = el portal { $number } no tiene pareja; marca otra casilla con la misma cifra
fault-snake-does-not-fit = la serpiente no cabe tras esta salida; muévela, o despeja las { $cells } casillas de detrás (start_length es { $length })
fault-too-few-cells = la meta es imposible: pide { $needed } casillas y se llega a { $reachable }; añade suelo o baja `apples`
fault-goal-cannot-be-reached = la meta es imposible: desde esta salida no hay escapatoria
fault-there-is-no-start-put = no hay salida: pon un 1 donde empieza el jugador
fault-there-is-nobody-to = no hay contra quién luchar: añade un enemigo, como W, o un 2 para un duelo
fault-there-is-no-room = no hay sitio para otro jugador: añade un 2
fault-player-1-can-neither = el jugador 1 no puede llegar ni disparar a este tanque: abre un paso de dos casillas
fault-level-has-at-most = un nivel tiene como mucho { $max_gates } enemigos
fault-map-is-by-side = el mapa mide { $width } por { $height }; un lado tiene de { $min } a { $max } casillas
fault-unknown-power-up-write = objeto desconocido { $word }; escribe none, o alguno de: { $names }
fault-unknown-character-use = carácter desconocido { $glyph }; usa: { $legend }
fault-is-on-map-already = { $name } ya está en el mapa, y un nivel solo tiene uno
fault-is-in-way = { $name } estorba
fault-runs-off-map = se sale del mapa
fault-needs-room = { $name } necesita { $side } por { $side } casillas libres, a la derecha y abajo, pero { $problem }
fault-enemy = un enemigo
fault-base = la base
fault-player = el jugador { $glyph }
fault-this-line-splits-map = esta línea parte el mapa en dos; ponla encima o debajo
fault-note-cannot-share-line = una nota no puede ir en una fila; ponla encima o debajo del mapa
fault-this-line-has-map = esta línea tiene el ancho del mapa, pero { $stranger } no es una casilla; dibuja muros con #, o empieza una nota con //
fault-level-is-over-limit = el nivel supera el límite de { $max_bytes } bytes
fault-level-has-at-most-keys = un nivel tiene como mucho { $max_keys } claves
fault-level-begins-with-line = un nivel empieza con una línea como `game: snake`
fault-key-is-given-twice = la clave { $own } aparece dos veces
fault-this-name-has-characters = este nombre tiene { $length } caracteres; el máximo es { $max_name }
fault-map-is-missing-draw = falta el mapa: dibújalo tras una línea vacía
fault-map-is-cells-wide = el mapa tiene { $width } casillas de ancho; el máximo es { $max_side }
fault-map-has-rows-most = el mapa tiene { $height } filas; el máximo es { $max_side }
fault-this-row-has-cells = esta fila tiene { $length } casillas, y las demás { $width }
fault-for-note-begin-line = Para una nota, empieza la línea con //
fault-takes-whole-number-from = { $key } admite un número entero de { $min } a { $max }
fault-takes-one-of = { $key } admite uno de: { $choices }
fault-unknown-key-nearest-is = clave desconocida { $typed }; la más parecida es { $meant }
fault-unknown-key-choose-from = clave desconocida { $typed }; elige entre: { $known }
fault-write-with-colon = escribe `{ $key }: { $value }`, con dos puntos
fault-gaps-in-this-map = los huecos de este mapa son ambiguos; escribe . para el suelo, sin huecos
fault-line-this-is-not = línea { $line }: esto no es texto UTF-8 ni UTF-16; guárdalo como UTF-8

## Online play

online-for-this-computer-only = Solo para este equipo
online-scan-it-or-send = Escanéalo, o envía el enlace
online-this-copy-of-coilfire = Esta copia de Coilfire no puede ser servidor
online-online-play-needs-coilfire = El juego en línea necesita el servidor de Coilfire, y esta página viene de un alojamiento normal. Ejecuta "coilfire serve", o crea una sala desde el menú del programa, y abre la dirección que te dé.
online-host-on-this-network = Crear en esta red
online-friends-on-your-wi = Los amigos de tu wifi entran con un enlace o un código QR.
online-host-on-this-computer = Crear en este equipo
online-only-windows-and-browsers = Solo entran ventanas y navegadores de este equipo.
online-host-room = Crear una sala
online-friends-join-by-link = Los amigos entran con un enlace o un código QR.
online-host-on-server = Crear en un servidor
online-over-internet-on-server = Por internet, en un servidor al que lleguéis todos.
online-join-room = Entrar en una sala
online-with-link-that-its = Con el enlace que envió su anfitrión.
online-others-see-this-name = Los demás ven este nombre.
online-server-address = La dirección del servidor
online-such-as-https-example = Como https://example.org
online-type-its-code-or = Escribe su código, o pega su enlace.
online-type-or-paste-its = Escribe o pega su enlace.
online-end-match = Terminar
online-rematch = Revancha
online-lobby = Sala
online-leave = Salir
online-still-playing = SE SIGUE JUGANDO
online-you-are-go-in = Eres { $name }. Empieza en { $count }
online-it-starts-in = Empieza en { $count }
online-reconnecting = Reconectando...
online-waiting-for-host = Esperando al anfitrión
online-no-connection-waiting-up = Sin conexión: { $lost }. Se espera hasta un minuto
online-waiting-for = Esperando a { $unready }
online-ready-for-rematch = Quieren revancha: { $ready }
online-well-played = ¡Bien jugado, { $name }!
online-press-enter-for-rematch = PULSA INTRO PARA LA REVANCHA
online-waiting-for-others-to = Esperando a que vuelvan los demás
online-catching-up = Poniéndose al día...
online-you-are = Eres { $name }
online-poor-connection-ms = Mala conexión: { $milliseconds } ms
online-watching = Mirando
online-watching-away = Mirando · Ausentes: { $absent }
online-away = Ausentes: { $absent }
online-mode = Modo
online-players = Jugadores
online-own-level = Nivel propio
online-any-level-can-be = Aquí vale cualquier nivel. La revancha sigue desde el alcanzado.
online-level-of-host-own = Un nivel propio del anfitrión.
online-start = Empezar
online-not-ready = No listo
online-ready = Listo
online-only-watch = Solo mirar
online-take-seat = Jugar
online-seat-open = Libre
online-left = Se fue
online-and-more = { $first } y { $rest } más
online-no-connection = sin conexión
online-host = anfitrión
online-ready-caps = LISTO
online-not-ready-word = no listo
online-ms = { $state } · { $milliseconds } ms
online-room = Sala
online-computer = { $piece }: máquina
online-open-seat = Plaza libre
online-choose-this-row-to = Elige esta fila para cambiar tu nombre.
online-watching-label = { $advice } Miran: { $others }
online-send-link-tap-game = Envía el enlace. Toca el juego, el modo o una plaza para cambiarlos.
online-send-link-at-start = Envía el enlace. Al empezar, la máquina ocupa las plazas libres.
online-start-when-you-like = Empieza cuando quieras.
online-has-no-connection-after = { $name } no tiene conexión. Tras un minuto, el siguiente será anfitrión.
online-no-seat-is-free = No hay plaza libre, así que miras. Empieza { $name }.
online-you-are-watching-starts = Estás mirando. { $name } empieza la partida.
online-is-waiting-for-rematch = { $name } espera la revancha.
online-starts-match = { $name } empieza la partida.
online-only-host-can-change = Solo el anfitrión puede cambiar eso
online-try-again = Reintentar
online-this-copy-of-coilfire-cannot = Esta copia de Coilfire no puede conectarse
online-match-was-ended-early = La partida se terminó antes de tiempo
online-online = { $game } (en línea)
online-out-of-room = Fuera de la sala
online-cannot-join = No se puede entrar
online-connecting = Conectando...
online-this-computer-is-on = Este equipo no está en ninguna red
online-it-does-not-answer = no responde
online-this-game-cannot-be = este juego no se puede jugar en línea: { $cause }
online-lost-server = se perdió el servidor de { $server }: { $cause }
online-no-server = no se llega al servidor de { $server }: { $cause }
online-your-program-forfeited = tu programa abandonó: { $cause }
online-you-have-left-room = has salido de la sala
online-cannot-follow-server = no se puede seguir al servidor: { $cause }
online-this-copy-of-coilfire-plays = esta copia de Coilfire juega distinto que el servidor; usad la misma versión
online-room-code-is-letters = el código de una sala tiene { $code_length } letras y cifras
online-link-ends-in-room = un enlace acaba en #room= y un código, como http://192.168.1.5:7878/#room=7K2M9QX4TB
online-server-address-is-like = la dirección de un servidor es como http://192.168.1.5:7878 o https://example.org, de hasta { $max_address_length } caracteres

## The player's files

file-cleared-level = Un nivel superado
file-challenge = Un reto
file-game-in-progress = Una partida en curso
file-play-history = El historial de partidas
file-game-with-its-score = Una partida con su puntuación
file-trophy = Un trofeo
file-recording = La grabación
file-work-in-editor = El trabajo del editor
file-online-game = Una partida en línea
file-change-of-settings = Un cambio de ajustes
file-level = Un nivel
file-could-not-be-saved = { $what } no se pudo guardar, y se ha perdido.
file-files-can-be-written = Ya se pueden escribir archivos, y no se ha perdido nada.
file-cannot-write = No se puede escribir { $place }: { $error }. Se volverá a intentar.
file-cannot-read = No se puede leer { $place }: { $error }. El juego sigue.
file-cannot-remove = No se puede borrar { $place }: { $error }. El juego sigue.
file-cannot-list = No se puede listar { $place }: { $error }. El juego sigue.
file-damaged-kept = { $place } está dañado, y se guarda como { $name }: { $cause }.
file-damaged-left = { $place } está dañado, y se deja como está: { $cause }.
file-is-left-as-it = { $place } se deja como está: { $newer }.
file-this-game-cannot-be = Esta partida no se puede guardar: { $error }.
file-it-is-over-limit = supera el límite de { $max_bytes } bytes
file-line-is-not-valid = la línea { $line } no es TOML válido ({ $message })
file-is-from-newer-version = { $place } es de una versión más nueva de Coilfire, y se deja como está.
file-is-not-used-until = { $place } no se usa hasta que se arregle: { $fault }.
file-default-is-used = { $place }, { $fault }. Se usa el valor por defecto.
file-line = línea { $line }: { $path } { $cause }
file-takes-true-or-false = admite true o false
file-takes-text-in-quotes = admite texto entre comillas
file-takes-whole-number-from = admite un número entero de 0 a 100
file-takes = admite { $choices }
file-takes-whole-number = admite un número entero
file-is-no-setting = no es un ajuste
file-takes-keys = admite de una a cuatro teclas, como ["W", "Up", "Space", "Ctrl"]
file-it-is-empty = está vacío
file-cannot-read-it = no se puede leer: { $error }
file-line-1-level-is = línea 1: el nivel supera el límite de { $max_bytes } bytes
file-only-first-files-in = Solo se muestran los primeros { $max_levels } archivos de { $place }.
file-level-is-not-added = El nivel no se añade a los tuyos. { $cause }
file-cannot-copy = No se puede copiar { $place }: { $cause }
file-it-is-too-large = es demasiado grande para ser un nivel
file-cannot-write-to = No se puede escribir en { $place }: { $error }
file-is-full-with-levels = { $place } está lleno, con { $max_levels } niveles. Borra uno antes.
file-cannot-find-free-name = No queda un nombre libre en { $place }
file-it-is-not-coilfire = no es una repetición de Coilfire
file-it-is-cut-short = está cortado o dañado: su suma de control no coincide
file-it-is-from-newer = es de una versión más nueva de Coilfire ({ $detail }); actualiza para abrirlo
file-it-has-game-which = tiene el juego { $detail }, que es de una versión más nueva de Coilfire o de otra sala de juegos
file-its-contents-are-faulty = su contenido tiene fallos: { $detail }
file-its-setup-makes-no = su configuración no da un juego: { $detail }
file-no-font = Aquí no se pueden mostrar las letras de este idioma, así que se usa el inglés.

## Snake and Snake Sprint

snake-you = TÚ
snake-you-label = Tú { $score }
snake-best = MEJOR { $best }
snake-lives-of = VIDAS { $lives } DE { $total }
snake-size = LARGO { $length }/{ $max_length }
snake-fruit = FRUTA { $apples }/{ $goal }
snake-score = PUNTOS { $score }
snake-level = NIVEL { $level }/{ $levels }
snake-time-speed = TIEMPO { $time }  VEL. { $speed }
snake-total-lives = VIDAS TOTALES { $lives }
snake-lives-left = { $hearts } QUEDAN { $lives }
snake-score-best = Puntos · récord { $best }
snake-speed = Velocidad
snake-round = { $title } · ronda { $round }
snake-round-label = Ronda { $round }
snake-snake = Serpiente
snake-level-of = Nivel { $level } de { $levels }
snake-first-to = Gana con { $goal }
snake-first-to-best = Gana con { $goal } · récord { $best }
snake-out = fuera
snake-speed-label = { $caption } { $progress }  Vel. { $speed }
snake-points = { $apple_points } puntos
snake-points-and-you-grow = { $apple_points } puntos, y creces
snake-points-and-you-grow-by = { $apple_points } puntos, y creces { $growth }
snake-costs = Cuesta { $cost }
snake-it-blinks-and-costs = Parpadea, y cuesta { $cost }
snake-points-if-you-get = { $bonus_points } puntos, si llegas a tiempo
snake-cost-lives = { $count ->
        [one] una vida
       *[other] { $count } vidas
    }
snake-and-points = { $lives } y { $points } puntos
snake-grow-to-characters = Crece hasta { $max_length } caracteres
snake-eat-all-fruit-that = Come toda la fruta que puedas
snake-eat-fruit = Come { $apples } frutas
snake-goal-within = { $goal } en { $time }
snake-goal-on-each = { $goal }, en cada uno de los { $levels } niveles
snake-goal-doubling = { $goal }. La velocidad se dobla cada { $seconds } segundos
snake-apples-count = { $count } { $count ->
        [one] manzana
       *[other] manzanas
    }
snake-daily = Diario { $year }-{ $month }-{ $day }
snake-length = Largo
snake-apples = Manzanas
snake-cleared-points-next-is = Superado: +{ $points } puntos. Sigue el nivel { $level }
snake-won-that-round-next = { $name } ganó esa ronda. Sigue la ronda { $round }
snake-draw-round = Empate. Ronda { $round }
snake-eat-or-be-last = Come { $apples }, o sé la última en pie
snake-lost-life = { $cause } Tienes { $lives }
snake-eat = { $board }: come { $apples }
snake-level-grow-to = Nivel { $level }: crece hasta { $max_length }
snake-you-died = { $cause ->
        [border] Chocaste con el borde.
        [hurdle] Chocaste con una valla.
        [wall] Chocaste con un muro.
        [itself] Te mordiste.
        [poison] Comiste el veneno.
        [time] Se te acabó el tiempo.
       *[other] Te quedaste sin vidas.
    }
snake-loser-died = { $name } { $cause ->
        [border] chocó con el borde
        [hurdle] chocó con una valla
        [wall] chocó con un muro
        [itself] se mordió
        [poison] comió el veneno
        [time] agotó el tiempo
        [snakes] chocó con otra serpiente
       *[other] chocó con la otra serpiente
    } y no le quedan vidas.
snake-you-reached-points = Has llegado a { $goal } puntos.
snake-you-ate = Has comido { $apples }.
snake-you-cleared-last-level = Has superado el último nivel.
snake-you-cleared-every-level = Has superado todos los niveles.
snake-you-filled-whole-board = Has llenado todo el tablero.
snake-no-snake-came-out = Ninguna serpiente quedó por delante.
snake-both-snakes-went-out = Las dos serpientes cayeron a la vez.
snake-points-label = Puntos: { $points }
snake-won-rounds = { $name } ganó antes { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }.
snake-ate-first = { $name } comió antes { $apples }.
snake-reached-points-first = { $name } llegó antes a { $score } puntos.
snake-faster = ¡Más rápido!

brawl-you-grow-by = Creces { $growth }
brawl-pass-through-bodies-for = Atraviesas cuerpos { $seconds } segundos
brawl-boost-for-free-for = Aceleras gratis { $seconds } segundos
brawl-cuts-off-every-rival = Corta un { $shears_percent }% a cada rival
brawl-score-for-each-rival = Suma { $outlive_points } por cada rival al que sobrevivas, y { $takedown_points } más si lo estrellaste tú. Gana quien lidere con { $goal_per_rival } puntos por rival.
brawl-round-first-to = Ronda { $round } · gana con { $goal }
brawl-walls-in = Muros en { $seconds }
brawl-tie-at-top = Empate en cabeza
brawl-was-last-one-left = { $name } fue la última en pie. { $next }
brawl-nobody-was-left = No quedó nadie. { $next }
brawl-outlive-your-rivals-and = Sobrevive a tus rivales, y córtales el paso
brawl-has-most-points-after = { $name } tiene más puntos tras la ronda { $round }.

## Tank War

tank-watch-out = ¡Cuidado!
tank-our-tank-hp = PV del tanque
tank-gold-hp = PV de Oro
tank-blue-hp = PV de Azul
tank-missiles = Misiles
tank-explodes = Explosiones
tank-enemies-left = Enemigos
tank-enemies-killed = Destruidos
tank-best = Récord
tank-super-fire = Superdisparo
tank-gold-super = Súper de Oro
tank-blue-super = Súper de Azul
tank-ready = listo
tank-your-tank-was-destroyed = Tu tanque fue destruido.
tank-both-tanks-were-destroyed = Los dos tanques fueron destruidos.
tank-wave = Oleada
tank-wave-caps = OLEADA { $wave }
tank-hp = { $player_hp } PV
tank-hp-shown-above-it = { $player_hp } PV, que se ven encima
tank-its-shot-takes-hp = { $toughness }; su tiro quita { $enemy_damage } PV
tank-hit-takes-hp = Un impacto quita { $player_damage } PV
tank-back-to-hp-may = Vuelves a { $player_hp } PV; reaparece bajo { $low_hp }
tank-back-to-hp = Vuelves a { $player_hp } PV
tank-no-harm-for-seconds = Sin daño { $seconds } segundos
tank-twice-shots-for-seconds = El doble de tiros { $seconds } segundos
tank-enemies-stand-still-for = Enemigos quietos { $seconds } segundos
tank-ploughs-at-you-takes = Te embiste; aguanta { $hits }
tank-goes-for-base-takes = Va a por la base; aguanta { $hits }
tank-game-is-lost-after = Pierdes tras { $count }
tank-cannot-die = No muere
tank-dies-in = Muere con { $hits }
tank-no-harm = sin daño
tank-hits = { $hits ->
        [one] un impacto
       *[other] { $hits } impactos
    }
tank-level = Nivel { $level }
tank-tanks = Tanques
tank-level-clear = NIVEL SUPERADO
tank-rounds = Rondas
tank-s-round = RONDA PARA { $name }
tank-round-each = UNA RONDA CADA UNO
tank-kills = Bajas
tank-won-most-rounds = { $name } ganó más rondas.
tank-no-tank-came-out = Ningún tanque quedó por delante.
tank-last-round-counted-for = La última ronda contó para los dos.
tank-won-round = { $name } ganó la ronda
tank-nobody-was-left = No quedó nadie
tank-round-each-label = Una ronda cada uno
tank-last-enemy-is-destroyed = El último enemigo ha caído.
tank-base-was-destroyed = La base fue destruida.
tank-your-last-tank-was = Tu último tanque fue destruido.
tank-enemies = Rivales
tank-base = Base
tank-frozen = Hielo
tank-super = Súper
tank-shield = Escudo
tank-rapid = Rápido

ricochet-round-first-to = Ronda { $round }, gana con { $rounds }
ricochet-shots-mine = Tiros { $shells } Mina { $mines }
ricochet-be-last-tank-left = Sé el último tanque en { $rounds } rondas. Un tiro en diagonal dobla esquinas, y uno recto vuelve hacia ti.
ricochet-one-hit-kills-shells = Un impacto mata; { $shells } obuses a la vez
ricochet-bounces-two-cancel-each = Rebotes: { $bounces }. Dos se anulan
ricochet-round-rival-or-shell = { $mines } por ronda; salta con rival u obús
ricochet-it-closes-in-after = Se cierra a los { $seconds } segundos
ricochet-sudden-death = Muerte súbita
ricochet-fire-in = Fuego en { $left }
ricochet-wins = Gana { $name }
ricochet-nobody-wins = No gana nadie
ricochet-slow-motion = Cámara lenta
ricochet-burnt = Quemado
ricochet-own-mine = Mina propia
ricochet-mine = Una mina
ricochet-own-shell = Obús propio
ricochet-direct-hit = Tiro directo
ricochet-bank-shot = De rebote
ricochet-off-walls = Tras { $bounces } muros

survival-wave = Oleada { $wave }
survival-boss-wave = Oleada { $wave }: jefe
survival-last-as-long-as = Aguanta todo lo posible. Las bajas a menos de { $streak } segundos suben el multiplicador. El superdisparo también despeja el aire.
survival-hp-each-wave-repairs = { $player_hp } PV; cada oleada repara un { $repair_percent }%
survival-tougher-with-every-wave = Más duro en cada oleada
survival-finds-its-way-to = Te encuentra; el doble de duro
survival-ploughs-at-you-four = Te embiste; cuatro veces más duro
survival-comes-every-waves-and = Cada { $boss_waves } oleadas; lanza salvas
survival-wave-cleared = Oleada { $wave } superada
survival-drive = Ve a por una mejora
survival-drive-soon = Ve a por una en { $left }
survival-one-drive = { $name }: ve a por una mejora
survival-one-drive-soon = { $name }: ve a por una en { $left }
survival-you-fell-in-wave = Caíste en la oleada { $wave }.
survival-you-both-fell-in = Caísteis en la oleada { $wave }.

## Gamepads

pad-title = Mando
pad-about = Sus botones, su zona muerta y la vibración.
pad-number = Mando { $number }
pad-seat = { $seat }: { $pad }
pad-missing = Sin mando
pad-dpad = Cruceta
pad-cross = Equis
pad-circle = Círculo
pad-square = Cuadrado
pad-triangle = Triángulo
pad-start = Pulsa { $button } para empezar
pad-skip = Estás fuera. { $button } para saltar
pad-press-any-button = Pulsa cualquier botón
pad-is-unplugged = { $pad } se ha desconectado. Vuelve a conectarlo para seguir.
pad-is-back = { $pad } ha vuelto.
pad-no-seat = Este modo solo tiene { $seats } plazas. { $pad } juega en uno mayor.
pad-forbidden = No hay permiso para leer el mando en { $path }.
pad-hint-join = pulsa para unirte
pad-hint-actions = acciones
pad-hint-undo = deshacer
pad-hint-type = escribir
pad-hint-space = espacio
pad-hint-capitals = mayús.
pad-hint-done = hecho
pad-role-fire = Disparar o acelerar
pad-role-super-fire = Segunda arma
pad-role-about = En todos los juegos y en todos los mandos.
pad-confirm = Elegir en los menús
pad-confirm-about = El otro de los dos botones vuelve atrás.
pad-dead-zone = Zona muerta
pad-dead-zone-about = Cuánto se mueve la palanca antes de contar. Súbela si se desvía sola.
pad-rumble = Vibración
pad-rumble-about = Al recibir un golpe, si el mando puede vibrar.
pad-reset = Restablecer
pad-press-button = Pulsa un botón
pad-keep-button = La cruceta o Esc conservan el botón anterior.
pad-none = No hay ningún mando. Conecta uno y pulsa uno de sus botones.
pad-swapped = «{ $role }» tenía ese botón y ahora tiene { $buttons }.
pad-file-takes-dead-zone = admite un número entero de 10 a 80
pad-file-takes-buttons = admite de uno a cuatro botones, como ["A", "RT"]
pad-file-clash = el botón { $button } del mando no puede hacer dos cosas

## Keyboards and systems

browser-keeps-key = El navegador se reserva Ctrl+{ $key }
tap-for-sound = Toca una vez para activar el sonido
