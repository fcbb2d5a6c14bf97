- name: I Will Have Vengeance
  one: you stress your enemy, or upset their plans
  three: your revenge hurts your own team
  ten: your enemy is dead, or beaten for good
- name: Storm Knight
  stand_in: true
  one: you shield an ordinary person from an invading reality
  three: you tell of a victory, and give people hope
  ten: you tear out a reality's anchor, or leave it standing to save lives
- name: Far From Home
  stand_in: true
  one: you compare this world with your own
  three: a contradiction costs you dearly
  ten: you take the way home, or let it close
- name: Leave No One
  stand_in: true
  one: you make an asset for a teammate
  three: you take stress that was meant for another
  ten: you bring everyone back, or choose who stays behind
- name: Forbidden Knowledge
  stand_in: true
  one: you ask how a reality works
  three: you use an enemy's lore against them
  ten: you publish the great secret, or bury it
