export { PassNotices } from './Notices';
export { PassScreen } from './PassScreen';
