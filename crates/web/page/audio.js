// What the module calls to be heard. Browsers allow sound only after a gesture.

/** @type {{ context: AudioContext, volume: GainNode } | undefined} */
let output;
/** @type {{ samples: Float32Array<ArrayBuffer>, rate: number, buffer?: AudioBuffer }[]} */
const sounds = [];

/**
 * Call it on each gesture: a phone may have put the sound to sleep meanwhile.
 * @returns {void}
 */
export function wakeAudio() {
  try {
    if (!output) {
      const context = new AudioContext({ latencyHint: "interactive" });
      const volume = context.createGain();
      // Many sounds at once must not clip.
      const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 20 });
      volume.connect(limiter).connect(context.destination);
      output = { context, volume };
    }
    if (output.context.state !== "running") output.context.resume().catch(() => {});
  } catch {
    // With no sound device, play goes on silently.
  }
}

/** @returns {boolean} Whether the browser has not allowed sound, though there was a gesture. */
export function isAudioAsleep() {
  return output !== undefined && output.context.state !== "running";
}

/**
 * @param {Float32Array} samples A view of the module's memory, which must be copied.
 * @param {number} rate
 * @returns {void}
 */
export function addSound(samples, rate) {
  sounds.push({ samples: samples.slice(), rate });
}

/**
 * @param {number} index In the order of `addSound`.
 * @param {number} gain
 * @param {number} pan
 * @returns {void}
 */
export function playSound(index, gain, pan) {
  const sound = sounds[index];
  // A sleeping context would play all that it missed at once.
  if (!sound || output?.context.state !== "running") return;
  const { context, volume } = output;
  if (!sound.buffer) {
    sound.buffer = context.createBuffer(1, sound.samples.length, sound.rate);
    sound.buffer.copyToChannel(sound.samples, 0);
  }
  const source = new AudioBufferSourceNode(context, { buffer: sound.buffer });
  source
    .connect(new GainNode(context, { gain }))
    .connect(new StereoPannerNode(context, { pan }))
    .connect(volume);
  source.start();
}

/**
 * @param {boolean} muted
 * @returns {void}
 */
export function setMuted(muted) {
  const gain = muted ? 0 : 1;
  if (output && output.volume.gain.value !== gain) output.volume.gain.value = gain;
}
