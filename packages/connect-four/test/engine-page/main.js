import { ConnectFour } from '@gridgames/connect-four';
import { createBot, createEngine } from '@gridgames/connect-four/engine';

Object.assign(window, { ConnectFour, createBot, createEngine });
