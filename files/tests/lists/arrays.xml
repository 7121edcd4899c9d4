<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:tools="tools">
  <string name="title">Pets</string>
  <string-array name="small" translatable="false">
    <item>cat</item>
    <!-- <item>rat</item> -->
    <item>c&#111;t</item>
    <item><![CDATA[dog]]></item>
  </string-array>
  <string-array name="large"><item>horse</item></string-array>
</resources>
