<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="gridfire" tilewidth="32" tileheight="32" tilecount="64" columns="8">
 <image source="gridfire.png" width="256" height="256"/>
 <tile id="0"><properties><property name="material" value="sky"/></properties></tile>
 <tile id="1"><properties><property name="material" value="concrete"/></properties></tile>
 <tile id="2"><properties><property name="material" value="brick"/></properties></tile>
 <tile id="3"><properties><property name="material" value="stone"/></properties></tile>
 <tile id="4"><properties><property name="material" value="sandstone"/></properties></tile>
 <tile id="5"><properties><property name="material" value="rock"/></properties></tile>
 <tile id="6"><properties><property name="material" value="moss"/></properties></tile>
 <tile id="7"><properties><property name="material" value="wood"/></properties></tile>
 <tile id="8"><properties><property name="material" value="crate"/></properties></tile>
 <tile id="9"><properties><property name="material" value="steel"/></properties></tile>
 <tile id="10"><properties><property name="material" value="panel"/></properties></tile>
 <tile id="11"><properties><property name="material" value="circuit"/></properties></tile>
 <tile id="12"><properties><property name="material" value="hazard"/></properties></tile>
 <tile id="13"><properties><property name="material" value="marble"/></properties></tile>
 <tile id="14"><properties><property name="material" value="tile"/></properties></tile>
 <tile id="15"><properties><property name="material" value="grate"/></properties></tile>
 <tile id="16"><properties><property name="material" value="sand"/></properties></tile>
 <tile id="17"><properties><property name="material" value="grass"/></properties></tile>
 <tile id="18"><properties><property name="material" value="lamp"/></properties></tile>
 <tile id="19" type="door"><properties><property name="material" value="door"/></properties></tile>
 <tile id="20"><properties><property name="material" value="orange"/></properties></tile>
 <tile id="21"><properties><property name="material" value="blue"/></properties></tile>
 <tile id="32" type="spawn"><properties><property name="team" value="none"/></properties></tile>
 <tile id="33" type="spawn"><properties><property name="team" value="orange"/></properties></tile>
 <tile id="34" type="spawn"><properties><property name="team" value="blue"/></properties></tile>
 <tile id="35" type="flag"><properties><property name="team" value="orange"/></properties></tile>
 <tile id="36" type="flag"><properties><property name="team" value="blue"/></properties></tile>
 <tile id="37" type="light"></tile>
 <tile id="38" type="pillar"></tile>
 <tile id="40" type="health"></tile>
 <tile id="41" type="armour"></tile>
 <tile id="42" type="ammo"></tile>
 <tile id="43" type="shotgun"></tile>
 <tile id="44" type="rail"></tile>
 <tile id="48" type="barrel"></tile>
 <tile id="49" type="lamp"></tile>
 <tile id="50" type="plant"></tile>
 <tile id="51" type="statue"></tile>
 <tile id="52" type="torch"></tile>
 <tile id="53" type="terminal"></tile>
</tileset>
