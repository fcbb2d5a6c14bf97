# What can be ticked on a check.
- {name: magic, tasks: [Save]}
- {name: poison, tasks: [Save]}
- {name: sleep, tasks: [Save]}
- {name: charm, tasks: [Save], implies: [mind-affecting magic, magic]}
- {name: mind-affecting magic, tasks: [Save], implies: [magic]}
- {name: secret doors, tasks: [Search]}
- {name: improvised tools, tasks: [Disarm Traps, Open Locks]}
