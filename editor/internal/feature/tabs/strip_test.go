package tabs

import (
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestANameFromMacOSIsCutLikeAnyOther(t *testing.T) {
	for name, want := range map[string]string{
		"아주 길고 긴 이름을 가진 두번째 지도.ber":            "아주 길고 긴 이름을 가진 두번째 지도.ber",
		"아주 길고 긴 이름을 가진 두번째 단계의 마지막 지도 파일.ber": "아주 길고 긴 이름을 가진 두번째…지막 지도 파일.ber",
	} {
		if got := shortened(norm.NFD.String(name)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
