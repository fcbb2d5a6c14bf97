# A deck of our own, to try and to copy.
- {deck: The Drowned Abbey, stand_in: true, text: "The abbey bell still rings under the water, on the night before someone drowns.", truth: "It rings whenever the monks reach the end of a verse."}
- {deck: The Drowned Abbey, stand_in: true, text: "The last abbot walled up the altar silver rather than pay the river toll.", truth: "True. It is behind the font."}
- {deck: The Drowned Abbey, stand_in: true, text: "The miller’s boy went eel-fishing in the cloister, and only his boat came home.", truth: "He is alive, in the bell tower, and afraid to come down."}
- {deck: The Drowned Abbey, stand_in: true, text: "The dead monks cannot cross a line of salt.", truth: "False. They cannot abide a hymn sung out of tune."}
- {deck: The Drowned Abbey, stand_in: true, text: "A sluice in the crypt could drain the whole place in an hour.", truth: "True, and it would flood the village."}
- {deck: The Drowned Abbey, stand_in: true, text: "The reeve pays in gold for any book brought out dry.", truth: "She wants one ledger, and means to burn it."}
