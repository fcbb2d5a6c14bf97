# In the order of recovery.
- {name: Fresh, effect: "+1D to all but Resources and Circles, until any other condition.", recovery: "Regain it by leaving town well and paid up."}
- {name: Hungry and Thirsty, grind: 1, effect: −1 to the team’s disposition., recovery: Eat or drink.}
- {name: Angry, grind: 3, effect: "No wises, and no helpful traits.", ability: Will, ob: 2}
- {name: Afraid, grind: 6, effect: "No helping, and no Beginner’s Luck.", ability: Will, ob: 3}
- {name: Exhausted, grind: 2, effect: "A factor in all but Resources, Circles and recovery. −1 to the team’s disposition.", ability: Health, ob: 3}
- {name: Injured, grind: 5, effect: "−1D to skills, Nature, Will and Health, but not to recovery.", ability: Health, ob: 4}
- {name: Sick, grind: 4, effect: "−1D as for Injured, and as well as it. No advancement.", ability: Will, ob: 3}
- {name: Dead, grind: 7, effect: The delve goes on without you.}
