- name: Decoding the Cipher
  one: you dodge a question about yourself, and let a clue slip
  three: you explain a surprising choice
  ten: you tell who you really are, to help against a foe with a d12
- name: Helping the Cause
  one: you make an asset for an ally who has none of yours
  three: you run a risk to aid or heal someone
  ten: an asset that earned you XP helps beat a d12 challenge, or you desert your comrades
- name: Keep the Faith
  one: you act as your faith teaches
  three: you turn down a temptation
  ten: faith sets you against a d12 challenge, or you walk away from it
- name: Smash the Icons
  one: you scorn authority in public
  three: you undermine or attack an authority
  ten: you bring down an authority with a d12, or bow to it
- name: Reckless
  one: you rush in and ask nobody
  three: you shrug off the damage you did
  ten: you stake your life on impulse, for many people’s good or at great cost
- name: My Motives Are My Own
  one: you go after pay or treasure
  three: you get paid, or profit coldly
  ten: you sell out a friend, or agree to and then cannot
- name: Wheels Within Wheels
  one: you keep a secret or spill one
  three: an asset from an earlier scene first comes into play
  ten: your long plan comes off, or you drop it and improvise
- name: In the Name Of
  one: you say how this serves your cause
  three: you make an asset of devotion to it
  ten: you put the cause aside for a nearer need
- name: Do-Gooder
  one: you promise help, or bring it unlooked for
  three: keeping a promise costs you d8 stress or more
  ten: a promise sets you against a d12 challenge, or you admit that you cannot keep it
- name: Levelling Up
  one: an SFX or limit earns you a PP
  three: you ease another’s stress, or win an ally an asset
  ten: you recover from d12 stress, or your gift of an asset helps beat a d12 challenge
- name: All That Glitters
  one: you find treasure or haggle up a reward
  three: you spend for a cause, or loot a beaten foe
  ten: you win the great prize, or give it to one in more need
- name: Dogged Investigator
  one: you search for clues or lore
  three: you vow to solve a mystery, or question a witness
  ten: the truth comes out, or a greater duty calls you away
- name: Running the Gauntlet
  one: you press deeper into danger, or crack a riddle
  three: you live through a deadly trap, or find a safe place to rest
  ten: you come out on the far side, or turn back for good
