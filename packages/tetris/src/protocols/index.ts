export { type Connection, serveTbp, type TbpOptions } from './tbp';
