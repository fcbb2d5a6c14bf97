# An adventure of our own. In a folded text, a blank line is one line break.
- name: The Drowned Abbey (a stand-in adventure)
  stand_in: true
  text: >
    Forty years ago the river took the abbey in one night, with the monks at their prayers. This dry summer has
    given some of it back. The miller’s boy is missing, the reeve is asking after old books, and you owe the inn
    for nine days. It is dusk, and you stand knee-deep in the cloister.
- name: How to run it
  stand_in: true
  text: >
    Try a roll now: tap one of Dagna’s skills, then Roll. Tap Invite to seat the players, who each take an adventurer.


    Read out the opening note, then deal rumors from The Drowned Abbey. In each room, set the light and the
    standing Ob, and ask what they do. The table counts the turns and burns the torches.


    A failed test comes to you: pick a twist, or success with a condition. Remind the players that a trait used
    against themselves earns the check that they need to make camp.
- name: 1. The flooded cloister (dim)
  stand_in: true
  text: >
    An empty boat knocks against a pillar. Small muddy prints lead to the tower (Scout, Ob 2). The way to the nave
    is over sunken paving (Dungeoneer, Ob 2).

    Twist: reveal the Cloister Otter, which has someone’s rations. It can be trapped (Ob 2) and kept.
- name: 2. The bell tower (dim, close quarters)
  stand_in: true
  text: >
    The stair has fallen, and the climb is Dungeoneer, Ob 3. Wick, the miller’s boy, is at the top and will not come
    down (Persuader, Ob 2). He has seen the monks flinch at his whistling. It is dry here, and fit for a camp.

    Twist: the bell sounds, and the monks come to the foot of the tower.
- name: 3. The nave (dark)
  stand_in: true
  text: >
    Three Drowned Monks chant in the stalls, with the water at their chests. Slip by (Scout, versus their Nature) or
    start a conflict. A hymn sung out of tune is an improvised weapon.

    Fresh mortar behind the font (Stonemason or Laborer, Ob 2) hides the altar silver: loot of 2 slots, worth 4D.
- name: 4. The scriptorium (dark, Wild Magic)
  stand_in: true
  text: >
    Ink drifts off the pages and hangs in the air. One shelf is dry (Scholar, Ob 2). On it are a scroll of Latchwhisper
    and the toll ledger, which shows that the reeve’s father opened the weir. She will pay 3D for it.

    Twist: the shelf topples, and they can save only one of the two.
- name: 5. The crypt (dark, close quarters)
  stand_in: true
  text: >
    The Last Abbot sits against the sluice wheel. He means to open it and drown the village in its turn, and needs
    living hands to do so. He is a hard fight. The ledger, or a promise to read it out in the square, is a weapon
    in a Convince conflict.

    Then go to town, spend the silver, and tap End session.
