# The house rules name water alone. Poor light and a backpack are factors in the base rules. The words are our own.
- name: Water
  words: [water, waters, underwater, swim, swims, swimming, swimmer, wade, wading, ford, fording, river, stream, lake,
    pool, torrent, rapids, waterfall, whirlpool, flooded, submerged, drown, drowns, drowning]
- name: Poor light
  stand_in: true
  words: [darkness, unlit, lightless, pitch black, pitch-black, in the dark, dim light]
- name: Climbing or squeezing
  stand_in: true
  words: [climb, climbs, climbing, squeeze, squeezes, squeezing, crawlway]
