// One powered RP2040: rp2040js, and the parts of a real Pico that it leaves out.

import { randomInt } from "node:crypto";
import { createStepper } from "./translate.mjs";

const CYCLE_NS = 8;
const FLASH = 0x10000000;
const [RAM, STACK_TOP] = [0x20000000, 0x20042000];
const PAGE_NS = 0.4e6;
const SWITCHED_OFF_VOLTS = 0.09;

export class Chip {
  constructor({ RP2040, USBCDC, GPIOPinState }, setup, flash) {
    this.events = [];
    this.setup = setup;
    this.states = GPIOPinState;
    this.world = { low: 0, high: 0, volts: 0 };
    this.stalledUntil = 0;
    this.dozing = false;
    this.stack = 0; // the most bytes of stack that the program has used, without its interrupts
    this.toUsb = [];

    const chip = (this.chip = new RP2040());
    const ignore = () => {};
    chip.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
    chip.onBreak = () => {
      throw new Error(`the image crashed at 0x${chip.core.PC.toString(16)}`);
    };
    chip.loadBootrom(new Uint32Array(setup.bootrom));
    chip.flash.set(flash);
    chip.core.PC = FLASH;
    this.step = createStepper(chip, this.flashHooks(), setup.translate);

    chip.peripherals[0x40058].onWatchdogTrigger = () => {
      this.emit("reboot"); // machine.reset()
      this.pausing = true;
    };
    // The ring oscillator's RANDOMBIT.
    chip.peripherals[0x40060].readUint32 = (offset) => (offset === 0x1c ? randomInt(2) : 0xffffffff);
    for (const pin of chip.gpio) pin.addListener(() => this.driveInputs());
    this.watchPanel(setup.pins);
    this.watchPiezoAndLed(setup.pins);
    this.watchSleep();
    if (setup.usb) {
      this.usb = new USBCDC(chip.usbCtrl);
      this.usb.onSerialData = (bytes) => this.emit("serial", Buffer.from(bytes).toString("base64"));
    }
  }

  emit(...event) {
    this.events.push([this.chip.clock.nanos, ...event]);
  }

  // There is no flash chip behind the ROM's erase and program functions, so stand in for them.
  flashHooks() {
    const { chip } = this;
    const hooks = new Map();
    const hook = (name, work) => {
      let entry = chip.readUint16(0x14);
      while (chip.readUint16(entry) !== Buffer.from(name).readUInt16LE()) entry += 4;
      hooks.set(chip.readUint16(entry + 2) & ~1, () => {
        this.stalledUntil = chip.clock.nanos + work(...chip.core.registers);
        chip.core.PC = chip.core.LR & ~1;
        return 1;
      });
    };
    hook("RE", (offset, size) => {
      chip.flash.fill(0xff, offset, offset + size);
      this.emit("erase");
      return (size / 4096) * this.setup.erase_ms * 1e6;
    });
    hook("RP", (offset, source, size) => {
      for (let i = 0; i < size; i++) chip.flash[offset + i] &= chip.readUint8(source + i);
      return (size / 256) * PAGE_NS;
    });
    return hooks;
  }

  // Whatever may move BUSY ends the run, so that the controller's model can answer in time.
  watchPanel({ spi: bus, dc, cs, rst }) {
    const { gpio, clock, dma } = this.chip;
    const spi = this.chip.spi[bus];
    const low = (pin) => gpio[pin].value === this.states.Low;
    let [bytes, isData, lastByteAt] = [[], false, 0];
    const flush = () => {
      if (!bytes.length) return;
      this.events.push([lastByteAt, "spi", isData, Buffer.from(bytes).toString("base64"), spi.clockFrequency]);
      bytes = [];
    };
    let byte = 0;
    const sent = clock.createAlarm(() => {
      if (low(cs)) {
        if (isData === low(dc)) flush();
        isData = !low(dc);
        lastByteAt = clock.nanos;
        bytes.push(byte);
      }
      spi.completeTransmit(0);
    });
    spi.onTransmit = (value) => {
      byte = value;
      sent.schedule(8e9 / spi.clockFrequency);
    };
    // Polling a DMA transfer shows nothing new before the next byte is out, so skip to then.
    const poll = dma.readUint32.bind(dma);
    dma.readUint32 = (offset) => {
      if (spi.busy) this.stalledUntil = sent.nanos;
      return poll(offset);
    };
    gpio[cs].addListener(() => {
      flush();
      this.pausing = !low(cs);
    });
    gpio[rst].addListener(() => {
      this.emit("reset", !low(rst));
      this.pausing = true;
    });
  }

  watchPiezoAndLed({ piezo, led }) {
    const { pwm, gpio } = this.chip;
    const slice = pwm.channels[(piezo >> 1) & 7];
    const write = slice.writeRegister.bind(slice);
    let tone = 0;
    slice.writeRegister = (offset, value) => {
      write(offset, value);
      const level = piezo & 1 ? slice.cc >>> 16 : slice.cc & 0xffff;
      const sounding = slice.csr & 1 && level && gpio[piezo].outputEnable;
      // The divider and the top are written before the level, so only then is the pitch whole.
      if (offset === 0x04 || offset === 0x10) return;
      const hz = sounding ? Math.round((pwm.clockFreq * 16) / slice.div / (slice.top + 1)) : 0;
      if (hz !== tone) this.emit("tone", (tone = hz));
    };
    gpio[led].addListener((state) => this.emit("led", state === this.states.High));
  }

  // A pin with a handler ends a timed lightsleep. Without `keys_end_dozes`, its edges are missed instead.
  watchSleep() {
    const { clocks } = this.chip;
    const write = clocks.writeUint32.bind(clocks);
    clocks.writeUint32 = (offset, value) => {
      if (offset !== 0xa8) return write(offset, value); // SLEEP_EN0
      this.dozing = value === 0;
      if (this.dozing) this.emit("doze");
      this.driveInputs();
    };
  }

  // A pin that nothing outside drives follows its pull.
  driveInputs() {
    const { chip, setup, world } = this;
    const switchedOff = world.hidden_radio && chip.gpio[setup.pins.led].value !== this.states.High;
    const volts = switchedOff ? SWITCHED_OFF_VOLTS : world.volts;
    chip.adc.channelValues[3] = Math.min(4095, Math.round((volts / 9.9) * 4096));
    if (this.dozing && !setup.keys_end_dozes) return;
    for (const pin of chip.gpio) {
      const bit = 1 << pin.index;
      const level = !(world.low & bit) && (!!(world.high & bit) || pin.pullupEnabled);
      if (level !== pin.rawInputValue) pin.setInputValue(level);
    }
  }

  run(until, world, serial) {
    const { chip, step, usb, toUsb } = this;
    const { clock, core } = chip;
    this.world = world;
    this.driveInputs();
    for (const byte of serial) toUsb.push(byte);
    if (usb?.initialized) {
      const room = usb.txFIFO.size - usb.txFIFO.itemCount;
      for (const byte of toUsb.splice(0, room)) usb.sendSerialByte(byte);
    }
    this.pausing = false;
    while (clock.nanos < until && !this.pausing) {
      if (clock.nanos < this.stalledUntil) {
        clock.tick(Math.min(this.stalledUntil, until) - clock.nanos);
      } else if (core.waiting && !core.checkForInterrupts()) {
        clock.tick(Math.min(clock.nextAlarm?.nanos ?? until, until) - clock.nanos);
      } else {
        core.waiting = false;
        const sp = core.registers[13];
        if (STACK_TOP - sp > this.stack && sp > RAM && !core.IPSR) this.stack = STACK_TOP - sp;
        clock.tick(step() * CYCLE_NS);
      }
    }
    return { now: clock.nanos, waiting: core.waiting, stack: this.stack, events: this.events.splice(0) };
  }
}
