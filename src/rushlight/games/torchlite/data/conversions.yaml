# Each target trait lists its sources, and takes the highest of them. With none it is d6.
- name: keystone
  title: Keystone Fantasy
  sets:
    - name: attributes
      traits:
        Physical: [Agility, Brawn]
        Mental: [Alertness, Brains]
        Social: [Charisma, Composure]
    - name: skills
      # The game has 19 skills. These names are our suggestions.
      suggested: true
      traits:
        Lore: [Scholar]
        Investigation: [Scholar]
        Stealth: [Scoundrel]
        Trickery: [Scoundrel]
        Survival: [Scout]
        Notice: [Scout]
        Fighting: [Soldier]
        Athletics: [Soldier]
        Persuasion: [Speaker]
        Performance: [Speaker]
  notes: [Each of the other skills starts at d6.]
- name: xadia
  title: Tales of Xadia
  sets:
    - name: attributes
      traits:
        Agility: [Agility]
        Awareness: [Alertness]
        Intellect: [Brains]
        Strength: [Brawn]
        Influence: [Charisma]
        Spirit: [Composure]
    - name: values
      statements: true
      traits: {Devotion: [], Glory: [], Justice: [], Liberty: [], Mastery: [], Truth: []}
  milestones_become: goals
