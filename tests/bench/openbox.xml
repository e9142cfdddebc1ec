<!-- No frames, so that a window of 1280x720 is all picture; and no keys of the window manager's own. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications><application class="*"><decor>no</decor><position force="yes"><x>0</x><y>0</y></position></application></applications>
</openbox_config>
