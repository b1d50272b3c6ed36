<?xml version="1.0" encoding="UTF-8"?>
<!-- A desktop with a panel at its foot, and a key for each thing that the tests have it do. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <margins><bottom>48</bottom></margins>
  <desktops><number>2</number><popupTime>0</popupTime></desktops>
  <keyboard>
    <keybind key="XF86AudioRaiseVolume"><action name="Raise"/></keybind>
    <keybind key="F5"><action name="Raise"/></keybind>
    <keybind key="F6"><action name="ToggleFullscreen"/></keybind>
    <keybind key="F7"><action name="GoToDesktop"><to>next</to></action></keybind>
    <keybind key="F8"><action name="Move"/></keybind>
  </keyboard>
</openbox_config>
