export { checkRules } from './check-rules';
export { perft } from './perft';
