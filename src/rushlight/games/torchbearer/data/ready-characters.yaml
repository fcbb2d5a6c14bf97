- {name: Dagna Longstair, calling: Dwarf Adventurer, home: Stonemason, social: Haggler, specialty: Dungeoneer, wise: Tunnel-wise, stand_in: true,
   belief: Nobody gets left in the dark., goal: I will map the lowest room., instinct: Always test the floor before crossing.}
- {name: Cael Fenwalker, calling: Elf Ranger, home: Healer, social: Persuader, specialty: Pathfinder, wise: Herb-wise, spell: Mystic Ward, stand_in: true,
   belief: Whatever is buried was buried for a reason., goal: I will learn what became of the last party., instinct: Always mark the way back.}
- {name: Tolly Halfloaf, calling: Halfling Burglar, home: Peasant, social: Manipulator, specialty: Scout, wise: Lock-wise, stand_in: true,
   belief: The dead have no use for gold., goal: I will come back with enough to pay my debts., instinct: Always listen at a door.}
- {name: Brother Odo, calling: Human Cleric, will: 5, home: Cook, social: Orator, specialty: Healer, wise: Crypt-wise, stand_in: true,
   belief: "A promise holds, even one made to a monster.", goal: I will bring everyone home alive., instinct: Look for water whenever we stop.}
- {name: Hesper Blackwick, calling: Human Magician, will: 5, home: Scholar, social: Persuader, specialty: Cartographer, wise: Rune-wise, stand_in: true,
   belief: I was meant for better than this., goal: I will carry out something that nobody can name., instinct: Never drink first.}
- {name: Yrsa Wetboots, calling: Human Warrior, will: 3, home: Sailor, social: Orator, specialty: Animal Husbandry, wise: Beast-wise, stand_in: true,
   belief: Luck is for people who did not pack., goal: I will win the others’ respect., instinct: Check the ceiling in every new room.}
