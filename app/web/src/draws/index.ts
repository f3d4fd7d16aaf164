export { CheckResult, ResultCheck } from './CheckResult';
export { DrawProgress } from './DrawProgress';
export { DrawResults } from './DrawResults';
