## Gamepads

## Keyboards and systems

## Tournaments and bots

## Menus

back = Back
