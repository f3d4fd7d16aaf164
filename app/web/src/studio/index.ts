export { useGameNames, useSiteName, useTitle } from './names';
