package maplist

import (
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestTheFilterFindsNamesFromMacOS(t *testing.T) {
	e := entry{name: norm.NFD.String("지도/Été.ber")}
	for filter, want := range map[string]bool{"지도": true, "été": true, norm.NFD.String("지도"): true, "지동": false} {
		if got := e.matches(filter); got != want {
			t.Errorf("%q: got %v", filter, got)
		}
	}
}
