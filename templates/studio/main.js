// Each screen is a module whose `open` fills the stage. Its address holds all that it shows.
import { openEvent } from "./event/event.js";
import { openShelf } from "./game/shelf.js";
import { openGame } from "./game/game.js";
import { startRouter } from "./shell/router.js";
import { openZine } from "./zine/zine.js";

startRouter({
  "/": openShelf,
  "/game": openGame,
  "/zine": openZine,
  "/event": openEvent,
});
