<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="tiles.png" width="256" height="96"/>
 <tile id="63" type="one-way"/>
 <tile id="64" type="one-way"/>
 <tile id="65" type="water">
  <animation>
   <frame tileid="65" duration="150"/>
   <frame tileid="66" duration="150"/>
   <frame tileid="67" duration="150"/>
   <frame tileid="68" duration="150"/>
  </animation>
 </tile>
 <tile id="69" type="water"/>
 <tile id="83" type="coin">
  <animation>
   <frame tileid="83" duration="260"/>
   <frame tileid="84" duration="90"/>
   <frame tileid="85" duration="90"/>
   <frame tileid="84" duration="90"/>
  </animation>
 </tile>
 <tile id="86" type="flag">
  <animation>
   <frame tileid="86" duration="130"/>
   <frame tileid="87" duration="130"/>
   <frame tileid="88" duration="130"/>
  </animation>
 </tile>
</tileset>
