# An adventure of our own: every name and number here is a stand-in.
scene: The causeway
distinctions: [Thick Fog, Slick Stones]
guide:
  name: Tam Sedge
  pronouns: she/her
  about: The ferry’s pilot, who knows every channel. The GM plays her, or hands her to a player. A stand-in.
  people: Human
  profession: Ranger
  persona: Comrade
opening:
  title: The beacon is dark
  text: >-
    The beacon at Crake Ferry has burned every night for ninety years, and tonight it is out. At dawn a barge comes
    through the marsh with the winter’s grain and forty people aboard. Without the light it will break on the rocks.
    Tam Sedge, the pilot, has asked you to cross the causeway with her and find the keeper. The tide has turned.


    This adventure is a stand-in of our own, and is not from the TorchLite book.
secrets:
  - title: Running it
    text: >-
      Four scenes, about two hours. Tap Invite, and each player takes a ready character. Tam is yours: roll for her to
      learn the tray.


      The truth: a giant moth has settled on the lamp and is drinking its flame. The keeper would not kill it. Wreckers
      saw their chance, locked him up, and mean to loot the barge.


      The bane pool opposes tests, and grows as you buy hitches. Anyone can roll an upset to change a scene.
  - title: 1. The causeway
    text: >-
      Ask who finds the way, and call for a test. Then reveal the Rising Tide. Everyone rolls against it in whatever way
      they can describe, and each success wears a die down. On its turn it attacks for Exhausted, or steps up a die.
      When its last die is gone, they reach the island.
  - title: 2. The keeper’s yard
    text: >-
      Next scene, with Stacked Oil Casks and A False Lantern. Reveal the Lookout, who can be crept past or talked round.
      If he shouts, reveal the Wreckers and start the action order. Their first move is an upset: hoist the false
      lantern. They run when one die is left.
  - title: 3. The kitchen
    text: >-
      Next scene, as downtime. Old Hesper, the keeper, is in the pantry. Over soup he admits that he raised the moth
      from a grub, and begs them to spare it. Let the players ease each other’s stress and create assets for the climb.
  - title: 4. The lamp room
    text: >-
      Next scene, with Cracked Glass and A Long Drop. Reveal the Ember Moth. They can beat it, calm it, or lure it off
      with another fire, which is an upset. Spend a d10 of bane to bring the stairs down and split the party. At dawn,
      tell what the barge sees, ask who has met a milestone, and end the session.
challenges:
  - {name: Rising Tide, form: challenge, count: 3, size: 6}
  - {name: Wreckers, form: mob, count: 3, size: 6, assets: Boathooks d6}
  - {name: Ember Moth, form: boss, count: 3, size: 8, assets: Burning Dust d8, drives: [Drink the Flame, Guard My Eggs]}
extras: {Lookout: 8}
