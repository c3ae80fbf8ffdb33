import { BY_MODULE, library } from '../tooling/src/library';

export default { ...library(), ...BY_MODULE };
