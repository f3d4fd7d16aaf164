export { identifyCluster, isLocalUrl } from './cluster';
export { GAME_MIGRATIONS } from './games';
export { type MigrationInput, type MigrationPlan, planMigration } from './plan';
export { declaredProgram, upgradeAuthority } from './programs';
export { makeRoom, PROGRAM_HEADER_BYTES } from './room';
export { runMigration } from './run';
export {
  DEFAULT_SETTINGS_FILE,
  parseSettings,
  readSettings,
  readSettingsTable,
  type SettingsTable,
  type StudioSettings,
} from './settings/read';
export type { Step } from './step';
