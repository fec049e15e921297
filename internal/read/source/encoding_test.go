package source

import (
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
)

func TestTextIsTheSameHoweverItWasSaved(t *testing.T) {
	for _, content := range []string{
		"é = 1\n", "\ufeffé = 1\r\n", "é = 1\r", "é = 1\r\n\x1a",
		"\xff\xfe\xe9\x00 \x00=\x00 \x001\x00\r\x00\n\x00", "\xfe\xff\x00\xe9\x00 \x00=\x00 \x001\x00\n", "\xe9\x00 \x00=\x00 \x001\x00\n\x00",
	} {
		if got, err := New(testkit.Files{"rules.star": content}.FS()).Text("rules.star"); err != nil || got.Text != "é = 1\n" {
			t.Errorf("%q gives %q, %v", content, got.Text, err)
		}
	}
}
