// The kiosk's screens, which load as one part.

export { AttractLayer } from './attract';
export { CountdownLayer } from './countdown';
export { showTakeHome } from './take-home';
export { showWelcome } from './welcome';
