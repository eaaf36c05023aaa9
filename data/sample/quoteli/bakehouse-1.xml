<?xml version="1.0" encoding="utf-8"?>
<doc>
<characters>
<character name="Hester_Vane" aliases="Hester Vane;Hester"/>
<character name="Mr_Cobb" aliases="Mr. Cobb"/>
<character name="Hester_and_Mr_Cobb" aliases="Hester and Mr. Cobb"/>
</characters>
<text><chapter>CHAPTER I

The oven had been cold since midnight when Hester Vane came down.

<quote speaker="Hester_Vane">"Who let the fire go out?"</quote> asked <mention speaker="Hester_Vane">Hester</mention>.

<quote speaker="Mr_Cobb">"Nobody let it. It went,"</quote> said <mention speaker="Mr_Cobb">Mr. Cobb</mention>.

<quote speaker="Hester_Vane">"You said <quote speaker="Mr_Cobb">'leave it to me'</quote>, <mention speaker="Mr_Cobb">Mr. Cobb</mention>."</quote>

<quote speaker="Mr_Cobb">"And so you did."</quote>

The card in the window still read <quote speaker="NOTANUTTERANCE">"Hot rolls at six."</quote></chapter></text>
</doc>
