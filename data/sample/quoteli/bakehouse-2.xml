<?xml version="1.0" encoding="utf-8"?>
<doc>
<characters>
<character name="Hester_Vane" aliases="Hester Vane;Hester" gender="female"/>
<character name="Mr_Cob" aliases="Mr. Cobb;Cobb" gender="male"/>
<character name="Hester_and_Mr_Cobb" aliases="Hester and Mr. Cobb"/>
</characters>
<text><chapter>CHAPTER II

<quote speaker="Hester_Vane">"Is there any dry wood?"</quote> said <mention speaker="Hester_Vane">Hester</mention>.

<quote speaker="Mr_Cob">"There is the stool,"</quote> <mention speaker="Mr_Cob">Cobb</mention> answered.

<quote speaker="Hester_Vane">"Then why are you sitting on it?"</quote>

Someone knocked at the shutter.

<quote speaker="Hester_and_Mr_Cobb">"Not yet!"</quote> they called.</chapter></text>
</doc>
