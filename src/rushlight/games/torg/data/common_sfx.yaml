# What anyone may do with a plot point or a specialty, in the vocabulary of SFX.
- name: Push
  timing: before
  costs: [{do: pay}]
  effects: [{do: add_die, size: d6}]
- name: Stunt
  timing: before
  condition: {holds: [power, equipment, specialty]}
  costs: [{do: pay}]
  effects: [{do: add_die, size: d8}]
- name: Second Trait
  timing: before
  costs: [{do: pay}]
  effects: [{do: add_trait, what: [distinction, power, equipment, specialty, asset]}]
- name: Own Stress
  timing: before
  costs: [{do: pay}]
  effects: [{do: add_trait, what: stress}, {do: worsen, what: stress, then: either}]
- name: Split in Two
  timing: before
  condition: {holds: [Expert, Master]}
  effects: [{do: step_down, what: specialty}, {do: double, what: specialty}]
- name: Split in Three
  timing: before
  condition: {holds: Master}
  effects:
    - {do: step_down, what: specialty}
    - {do: step_down, what: specialty}
    - {do: double, what: specialty}
    - {do: double, what: specialty}
- name: Counterattack
  timing: after
  costs: [{do: pay, then: success}]
  effects: [{do: riposte, what: [Physical, Mental, Emotional, chosen], then: success}]
