package maplist

import (
	"slices"
	"testing"
)

func TestLevelsAreCheckedBeforeTheFoldedTestMaps(t *testing.T) {
	if got := checkingOrder([]entry{{isTestMap: true}, {}, {isTestMap: true}, {}}); !slices.Equal(got, []int{1, 3, 0, 2}) {
		t.Error(got)
	}
}
