<?xml version="1.0" encoding="UTF-8"?>
<!-- Openbox's defaults take Alt+click and some keys for themselves. This takes only the close button. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><titleLayout>CL</titleLayout></theme>
  <mouse>
    <context name="Close">
      <mousebind button="Left" action="Click"><action name="Close"/></mousebind>
    </context>
  </mouse>
  <applications>
    <application class="*"><focus>yes</focus></application>
  </applications>
</openbox_config>
