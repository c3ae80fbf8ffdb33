import { library } from '../tooling/src/library';

export default library();
