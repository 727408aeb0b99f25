// The page that a room's host serves. Nobody plays before they have given a name.

import { App } from "../app.js";
import { PlayScreen } from "../play.js";
import { start } from "../start.js";
import { tried } from "../storage.js";
import { tr } from "../words.js";
import { Courier } from "./courier.js";
import { askName, openDelivery } from "./dialogs.js";

class RoomApp extends App {
  /** @param {import("../types.js").Deck} deck */
  constructor(deck) {
    super(deck);
    // Another tab or another lesson may be another child, so only a reload keeps the name.
    this.hasName = Boolean(this.progress.player.nickname && tried(() => sessionStorage.getItem(location.pathname)));
    this.courier = new Courier(this);
  }

  get footnote() {
    return tr("Made with rivercross. Your name, moves and comments go to the computer that shows the link.");
  }

  get playScreen() {
    return this.screen instanceof PlayScreen ? this.screen : undefined;
  }

  /** @param {import("../types.js").Card} [card] */
  show(card) {
    super.show(this.hasName ? card : undefined);
    if (!this.hasName) this.openPlayers();
  }

  openPlayers() {
    askName(this.progress, this.deck.names ?? [], this.hasName, async (name, hiker) => {
      const refusal = await this.courier.join(name, hiker);
      if (refusal) return refusal;
      this.hasName = true;
      tried(() => sessionStorage.setItem(location.pathname, "named"));
      this.open();
      return "";
    });
  }

  openResults() {
    openDelivery(this, this.courier);
  }
}

/** @typedef {RoomApp} Room */

start((deck) => new RoomApp(deck));
