## Gamepads

## Keyboards and systems

## Tournaments and bots

## Menus

back = 返回
