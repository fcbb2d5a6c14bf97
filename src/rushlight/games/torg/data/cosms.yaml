# The conversion gives only Nippon Tech. The others' limits are the original game's, shifted by as much as
# Nippon Tech's were, and their laws are our own.
- name: Nippon Tech
  limits: {magic: 1, social: 16, spirit: 8, tech: 21}
  dear_resources_without: Business
  laws:
    - name: Law of Intrigue
      timing: before
      condition: {phrase: "sneaking, deceiving or bribing"}
      effects: [{do: add_die, size: d8}]
    - name: Law of Vengeance
      condition: {phrase: after a grave wrong}
      effects: [{do: swap_milestone, what: I Will Have Vengeance}]
- name: Core Earth
  stand_in: true
  limits: {magic: 6, social: 15, spirit: 9, tech: 20}
  laws:
    - name: Law of Hope
      timing: before
      condition: {phrase: standing up for ordinary people}
      effects: [{do: add_die, size: d6}]
- name: Living Land
  stand_in: true
  limits: {magic: 0, social: 1, spirit: 24, tech: 4}
  laws:
    - name: Law of Life
      condition: {phrase: as you revel in a sensation}
      costs: [{do: pay}]
      effects: [{do: ease, what: Physical}]
    - name: Law of Decay
      limit: true
      condition: {phrase: a made thing rots or is lost in the mist}
      costs: [{do: shut_down, what: equipment}]
      effects: [{do: earn}]
- name: Aysle
  stand_in: true
  limits: {magic: 17, social: 12, spirit: 16, tech: 12}
  laws:
    - name: Law of Honor
      timing: before
      condition: {phrase: keeping your word at a cost}
      effects: [{do: add_die, size: d8}]
    - name: Law of Corruption
      limit: true
      condition: {phrase: a base deed shows on your face}
      costs: [{do: take, what: Emotional, size: d6}]
      effects: [{do: earn}]
- name: Nile Empire
  stand_in: true
  limits: {magic: 11, social: 14, spirit: 17, tech: 18}
  laws:
    - name: Law of Action
      timing: after
      costs: [{do: pay}]
      effects: [{do: reroll}]
    - name: Law of Drama
      limit: true
      condition: {phrase: things get suddenly worse}
      costs: [{do: take, size: d8}]
      effects: [{do: earn}]
- name: Cyberpapacy
  stand_in: true
  limits: {magic: 9, social: 12, spirit: 14, tech: 23}
  laws:
    - name: Law of the One True Way
      timing: before
      condition: {holds: Spirit, phrase: invoking the Church}
      effects: [{do: add_die, size: d8}]
    - name: Law of Suspicion
      limit: true
      condition: {phrase: among strangers}
      costs: [{do: take, what: Watched, size: d6}]
      effects: [{do: earn}]
- name: Orrorsh
  stand_in: true
  limits: {magic: 14, social: 14, spirit: 17, tech: 16}
  laws:
    - name: Law of Perseverance
      timing: before
      condition: {purpose: stress, phrase: on a horror that you have studied}
      effects: [{do: step_up_effect}]
    - name: Law of Fear
      limit: true
      condition: {phrase: you see the horror plainly}
      costs: [{do: take, what: Emotional, size: d8}]
      effects: [{do: earn}]
