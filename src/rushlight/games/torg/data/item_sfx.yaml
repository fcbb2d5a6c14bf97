- name: Accurate
  timing: before
  condition: {holds: Accurate}
  effects: [{do: merge}]
- name: Full Auto
  timing: before
  condition: {holds: Full Auto}
  effects: [{do: more_targets, size: d6}]
- name: Gear
  limit: true
  condition: {phrase: "an item fails, until an action against doom recovers it"}
  costs: [{do: shut_down, what: equipment}]
  effects: [{do: earn}]
