package solong

import (
	"slices"
	"time"

	"cubber/internal/screen"
)

// A sign is how a game shows that it is won.
type sign uint8

const (
	noSign sign = iota
	stops       // Its window stays, and it takes no more moves.
	says        // It prints so.
	ends
)

// awaitWin follows the last move of a way. walksOn says that the player was seen to go back afterwards.
func (r *round) awaitWin() (s sign, walksOn bool) {
	limit := sceneTime
	if r.expects == stops {
		limit = bumpTime
	}
	s = r.awaitSign(limit)
	if s != noSign {
		return s, false
	}
	last, moves := len(r.outcomes)-1, false
	for _, m := range slices.Backward(r.way[max(last-1, 0):]) {
		o := r.step(move{m.to.Turn(2), doubtful})
		moves, walksOn = moves || o.isMove(), walksOn || o == seen
	}
	// Only a player that was known to move until just now can be said to have stopped.
	if moves || last == 0 || !r.outcomes[last-1].isMove() || !r.wasFollowed() {
		return r.awaitSign(limit), walksOn
	}
	s = r.awaitSign(0)
	if s != noSign {
		return s, false
	}
	// A game that hangs takes no more moves either, but it does not answer Esc.
	r.sent = append(r.sent, screen.Escape)
	r.run.Tap(screen.Escape, bumpTime)
	if r.run.AwaitEnd(r.game.Patience()) {
		return stops, false
	}
	return noSign, false
}

func (r *round) awaitSign(limit time.Duration) sign {
	hasSaid := r.await(limit, r.hasSaidWin)
	switch {
	case r.await(bumpTime, r.run.Ended):
		return ends
	case hasSaid:
		return says
	}
	return noSign
}

func (r *round) hasSaidWin() bool {
	r.hasPrinted()
	return slices.ContainsFunc(r.printed.wordingsFrom(r.lastLine), tellsOfWin)
}
