### What is printed on keys and pads. A key that types a character goes by that character instead.

## Keys, by their W3C codes

key-ArrowLeft = ←
key-ArrowRight = →
key-ArrowUp = ↑
key-ArrowDown = ↓
key-Space = Space
key-Enter = Enter
key-Escape = Esc
key-Tab = Tab
key-Backspace = Backspace
key-CapsLock = Caps Lock
key-ShiftLeft = Left Shift
key-ShiftRight = Right Shift
key-ControlLeft = Left Ctrl
key-ControlRight = Right Ctrl
key-AltLeft = Left Alt
key-AltRight = Right Alt
key-SuperLeft = Left Super
key-SuperRight = Right Super
key-ContextMenu = Menu
key-Insert = Insert
key-Delete = Delete
key-Home = Home
key-End = End
key-PageUp = Page Up
key-PageDown = Page Down
key-IntlBackslash = Intl \
key-IntlRo = Intl Ro
key-IntlYen = Intl Yen
key-Convert = Convert
key-NonConvert = Non Convert
key-KanaMode = Kana
key-Numpad0 = Num 0
key-Numpad1 = Num 1
key-Numpad2 = Num 2
key-Numpad3 = Num 3
key-Numpad4 = Num 4
key-Numpad5 = Num 5
key-Numpad6 = Num 6
key-Numpad7 = Num 7
key-Numpad8 = Num 8
key-Numpad9 = Num 9
key-NumpadAdd = Num +
key-NumpadSubtract = Num −
key-NumpadMultiply = Num ×
key-NumpadDivide = Num ÷
key-NumpadDecimal = Num .
key-NumpadEnter = Num Enter
key-NumpadComma = Num ,
key-NumpadEqual = Num =
key-NumLock = Num Lock
key-ScrollLock = Scroll Lock
key-Pause = Pause
key-F1 = F1
key-F2 = F2
key-F3 = F3
key-F4 = F4
key-F5 = F5
key-F6 = F6
key-F7 = F7
key-F8 = F8
key-F9 = F9
key-F10 = F10
key-F12 = F12
key-F11 = F11

## Pads

pad-DpadLeft = D-pad ←
pad-DpadRight = D-pad →
pad-DpadUp = D-pad ↑
pad-DpadDown = D-pad ↓
pad-StickLeft = Stick ←
pad-StickRight = Stick →
pad-StickUp = Stick ↑
pad-StickDown = Stick ↓
pad-RightStickLeft = R stick ←
pad-RightStickRight = R stick →
pad-RightStickUp = R stick ↑
pad-RightStickDown = R stick ↓
pad-South = Bottom button
pad-East = Right button
pad-West = Left button
pad-North = Top button
pad-LeftBumper = L Bumper
pad-RightBumper = R Bumper
pad-LeftTrigger = L Trigger
pad-RightTrigger = R Trigger
pad-LeftThumb = L Thumb
pad-RightThumb = R Thumb
pad-Select = Select
pad-Start = Start
pad-numbered = Button { $number }

# A desktop may show this, as the reason why its screen stays on.
pad-keeps-screen-awake = A pad is in use.
