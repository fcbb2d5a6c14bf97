// The peer: boardgame.io in memory, with the moves of a TorchLite test on the same state as ours.
// Arguments: a port, a folder with each table's state in turn, and "delta" for deltaState.
const { readFileSync } = require("node:fs");
const { ActivePlayers } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const [port, folder, mode] = process.argv.slice(2);
let opened = 0;

function rolled(random, traits) {
  const dice = traits.map(({ name, size }) => ({ name, size, face: random.Die(size) }));
  const usable = dice.filter((die) => die.face > 1).sort((one, other) => other.face - one.face);
  const total = usable.slice(0, 2).reduce((sum, die) => sum + die.face, 0);
  return { dice, total, effect: Math.max(4, ...usable.slice(2).map((die) => die.size)), spare: usable.length > 2 };
}

function resolve({ G, random, log }, roll) {
  const against = rolled(random, [{ size: 8 }, { size: 8 }]);
  log.setMetadata({ roll, against });
  if (roll.total <= against.total) G[`failure-${roll.actor}`] = { id: `failure-${roll.actor}`, kind: "failure" };
}

const game = {
  name: "torchlite",
  deltaState: mode === "delta",
  // One turn lasts for ever here, so its stack of undo states would only grow.
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup: () => JSON.parse(readFileSync(`${folder}/${opened++}.json`, "utf8")),
  moves: {
    act(context, { actor, pool }) {
      const traits = context.G[actor].traits.filter((trait) => pool.includes(trait.name));
      const roll = { id: `roll-${actor}`, kind: "roll", actor, stage: "choosing", ...rolled(context.random, traits) };
      if (roll.spare) context.G[roll.id] = roll;
      else resolve(context, roll);
    },
    "roll.settle"(context, { roll }) {
      const chosen = JSON.parse(JSON.stringify(context.G[roll]));
      delete context.G[roll];
      resolve(context, chosen);
    },
    discard({ G }, { piece }) {
      delete G[piece];
    },
  },
};

Server({ games: [game], origins: [] }).run(Number(port), () => console.log("ready"));
