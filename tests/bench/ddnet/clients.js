// Real UDP clients for the DDNet server on 127.0.0.1. measure.sh starts it: clients.js SERVER_PID PORT COUNT HZ SECONDS
// The library does the handshake, reliability and Huffman coding. Its decoder of snapshots is quadratic, so they are
// acknowledged undecoded; a few probes keep theirs, which are checked afterwards.
import {readFileSync, readdirSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';

import {Client} from 'teeworlds';
import {Snapshot} from 'teeworlds/lib/snapshot.js';

import {census} from './snapshots.js';

const [pid, port, count, hz, seconds] = process.argv.slice(2).map(Number);
const PROBES = 4;
const WARM_UP_MS = 4000;
const INPUT_MS = 20;
const PISTOL = 2;

let measuring = false;
const total = {bytes: 0, snapshots: 0, full: 0, inputs: 0};

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** @param {string} message */
function die(message) {
  console.error(`clients.js: ${message}`);
  process.exit(1);
}

/** Brackets reach the members that the library declares private. */
class Player extends Client {
  playing = false;
  aim = random() * 6.28;
  turn = 0.05;
  newest = {tick: 0, at: 0};

  /** @param {number} number */
  constructor(number) {
    super('127.0.0.1', port, `bot${number}`, {lightweight: true, downloadMap: false});
    this.frame = number;
    /** @type {import('./snapshots.js').Delta[] | undefined} */
    this.log = number < PROBES ? [] : undefined;
    this.on('connected', () => (this.playing = true));
    this.on('disconnect', why => die(`client ${number} was dropped: ${why}`));
  }

  async join() {
    await this.connect();
    clearInterval(this['predTimer']);
    /** @type {import('node:dgram').Socket} */
    const socket = this['socket'];
    socket.on('message', message => (total.bytes += measuring ? message.length : 0));
  }

  /** One input: run, jump, hook, turn, and pull the trigger five times a second. */
  drive() {
    const input = this.movement.input;
    if (!input.m_Direction || random() < 0.02) input.m_Direction = random() < 0.5 ? -1 : 1;
    if (random() < 0.04) this.turn = (random() - 0.5) * 0.3;
    this.aim += this.turn;
    input.m_Jump = random() < 0.06 ? 1 : 0;
    if (random() < 0.03) input.m_Hook ^= 1;
    if (++this.frame % 5 === 0) input.m_Fire = (input.m_Fire + 1) & 63;
    input.m_WantedWeapon = PISTOL;
    input.m_TargetX = Math.round(200 * Math.cos(this.aim));
    input.m_TargetY = Math.round(200 * Math.sin(this.aim));
    this['PredGameTick'] = this.newest.tick + Math.floor((performance.now() - this.newest.at) / INPUT_MS) + 2;
    this['time'] = Date.now();  // Or else the library answers every datagram with a keep-alive.
    this.sendInput();
    if (measuring) total.inputs++;
  }
}

/** @type {Snapshot['unpackSnapshot']} */
Snapshot.prototype.unpackSnapshot = function (bytes, base, tick, crc) {
  const player = this['client'];
  if (!(player instanceof Player)) throw new Error('a snapshot has no client');
  player.newest = {tick, at: performance.now()};
  player.log?.push({bytes, base, tick, crc, measured: measuring});
  if (measuring) total.snapshots++;
  if (measuring && base < 0) total.full++;
  return {items: [], recvTick: tick};
};

/** @param {string} path */
const proc = path => readFileSync(`/proc/${path}`, 'utf8');

function sample() {
  const threads = readdirSync(`/proc/${pid}/task`);
  return {
    cpuNs: threads.reduce((sum, thread) => sum + parseInt(proc(`${pid}/task/${thread}/schedstat`)), 0),
    drops: Number(proc('net/snmp').split('\n').filter(line => line.startsWith('Udp:'))[1].split(' ')[3]),
    ms: performance.now(),
  };
}

/** @type {Player[]} */
const players = [];

/** @param {number} due */
function driveAll(due) {
  for (const player of players) if (player.playing) player.drive();
  const next = Math.max(due + INPUT_MS, performance.now() - INPUT_MS);
  setTimeout(driveAll, next - performance.now(), next);
}

setTimeout(die, 40000, 'the deadline passed');
driveAll(performance.now());
while (players.length < count) {
  const player = new Player(players.length);
  await player.join();
  players.push(player);
  await sleep(30);
}
while (!players.every(player => player.playing)) await sleep(100);
await sleep(WARM_UP_MS);

const before = sample();
measuring = true;
await sleep(seconds * 1000);
measuring = false;
const after = sample();
const residentKib = Number(/VmRSS:\s+(\d+)/.exec(proc(`${pid}/status`))?.[1]);

const seen = census(players.map(player => player.log ?? []));
const clientSeconds = count * (after.ms - before.ms) / 1000;
const rate = total.snapshots / clientSeconds;
const inputRate = total.inputs / clientSeconds;
const drops = after.drops - before.drops;
const valid = seen.crcErrors === 0 && drops === 0 && total.full === 0 && Math.abs(rate / hz - 1) < 0.03 && inputRate > 47;
console.log(JSON.stringify({
  valid,
  cpu_us_per_client_snapshot: (after.cpuNs - before.cpuNs) / 1000 / total.snapshots,
  down_bytes_per_snapshot: total.bytes / total.snapshots,
  visible_players: seen.characters / seen.snapshots,
  rss_mib: residentKib / 1024,
  snapshots_per_client_s: rate,
  inputs_per_client_s: inputRate,
  full_snapshots: total.full,
  crc_errors: seen.crcErrors,
  udp_drops: drops,
}));
process.exit(valid ? 0 : 2);
