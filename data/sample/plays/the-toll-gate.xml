<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc><titleStmt><title>The Toll Gate</title></titleStmt></fileDesc>
    <profileDesc><particDesc><listPerson>
      <person xml:id="keeper"><persName>Keeper</persName></person>
      <person xml:id="pedlar"><persName>Pedlar</persName></person>
    </listPerson></particDesc></profileDesc>
  </teiHeader>
  <text><body>
    <div type="act">
      <sp who="#keeper"><speaker>Kee.</speaker><p>Halt there. It is twopence for a horse and a penny for a man.</p></sp>
      <sp who="#pedlar"><speaker>Ped.</speaker><p>Bless you, sir, I've no horse, and hardly a man's worth of me left!</p></sp>
      <sp who="#keeper"><speaker>Kee.</speaker><p>Then it is a penny. The board says so.</p></sp>
      <sp who="#pedlar"><speaker>Ped.</speaker><p>Bless me, wouldn't a ribbon do? A lovely red ribbon!</p></sp>
      <sp who="#keeper"><speaker>Kee.</speaker><p>The board says nothing of ribbons.</p></sp>
      <sp who="#pedlar"><speaker>Ped.</speaker><p>A comb, then! Bless you, sir, look at the teeth on it!</p></sp>
      <sp who="#keeper"><speaker>Kee.</speaker><p>I have no hair. It is a penny.</p></sp>
      <sp who="#pedlar"><speaker>Ped.</speaker><p>Oh, you're a hard one, sir, you are indeed!</p></sp>
    </div>
    <div type="act">
      <sp who="#pedlar"><speaker>Ped.</speaker><p>Bless us, still at your gate? And in all this rain!</p></sp>
      <sp who="#keeper"><speaker>Kee.</speaker><p>It is my place to be here. The board says from dawn to dusk.</p></sp>
      <sp who="#pedlar"><speaker>Ped.</speaker><p>Wouldn't you like an umbrella, sir? A lovely dry one!</p></sp>
      <sp who="#keeper"><speaker>Kee.</speaker><p>What is the price of it?</p></sp>
      <sp who="#pedlar"><speaker>Ped.</speaker><p>Twopence for a horse, sir, and a penny for a man!</p></sp>
      <sp who="#keeper"><speaker>Kee.</speaker><p>Then we are even. You may pass.</p></sp>
      <sp who="#pedlar"><speaker>Ped.</speaker><p>Bless you, sir, I'm going the other way!</p></sp>
      <sp who="#keeper"><speaker>Kee.</speaker><p>That is also a penny.</p></sp>
    </div>
  </body></text>
</TEI>
