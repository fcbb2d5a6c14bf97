- name: Names
  stand_in: true
  words: [Ash, Bright, Corvin, Dagny, Echo, Farrow, Gale, Halcyon, Indigo, Jet, Kit, Lux, Marlowe, Nix, Onyx, Quill]
- name: Surnames
  stand_in: true
  words: [Abara, Brandt, Calloway, Dufresne, Espinoza, Fairweather, Haddad, Ishida, Kowal, Lindqvist, Mbeki, Novak,
          Okafor, Petrakis, Rourke, Sato, Thorne, Vance, Whitlock, Zamora]
- name: Distinctions
  stand_in: true
  words: [Sole Survivor, Reluctant Hero, Old Soldier, True Believer, Wanted in Three Realities, Soft-Hearted,
          Never Backs Down, Silver Tongue, Haunted, Former Collaborator, Thrill Seeker, Out of My Depth]
- name: Religions
  stand_in: true
  words: [The Green, The Old Gods, The Quiet Path, The Reformed Church]
