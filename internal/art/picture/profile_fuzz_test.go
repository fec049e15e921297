package picture

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"

	"github.com/pnp/pnp/layout/scene"
)

// smallProfile is an RGB profile whose primaries are all one grey, with a gamma of 1.
func smallProfile() []byte {
	const header, tags, tagSize, number = 128, 7, 12, 20
	profile := make([]byte, header)
	copy(profile[8:], "\x02\x10\x00\x00mntrRGB XYZ ")
	copy(profile[36:], "acsp")
	copy(profile[68:], "\x00\x00\xf6\xd6\x00\x01\x00\x00\x00\x00\xd3\x2d")
	profile = binary.BigEndian.AppendUint32(profile, tags)
	for _, name := range []string{"wtpt", "rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC"} {
		at, size := uint32(header+4+tags*tagSize), uint32(number)
		if name[1:] == "TRC" {
			at, size = at+number, tagSize
		}
		profile = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(append(profile, name...), at), size)
	}
	profile = append(profile, "XYZ \x00\x00\x00\x00\x00\x00\x52\x00\x00\x00\x55\x00\x00\x00\x46\x00curv\x00\x00\x00\x00\x00\x00\x00\x00"...)
	binary.BigEndian.PutUint32(profile, uint32(len(profile)))
	return profile
}

func TestAProfileThatClaimsMoreThanItHoldsIsNotRead(t *testing.T) {
	const vast = "\x70\x00\x00\x00"
	changed := func(at int, to string) []byte {
		profile := smallProfile()
		copy(profile[at:], to)
		return profile
	}
	// withLookup has one tag, whose curves (at 12) or table (at 24) follow its 32 bytes of head.
	withLookup := func(offsetAt int, content string) []byte {
		tag := append([]byte("mAB \x00\x00\x00\x00\x03\x03"), make([]byte, 22)...)
		tag[offsetAt+3] = 32
		profile := changed(128, "\x00\x00\x00\x01A2B0\x00\x00\x00\x90")[:140]
		return append(binary.BigEndian.AppendUint32(profile, uint32(len(tag)+len(content))), string(tag)+content...)
	}
	for name, profile := range map[string][]byte{
		"the count of tags":     changed(128, vast),
		"a tag's size":          changed(140, vast),
		"a curve's length":      changed(len(smallProfile())-4, vast),
		"a later curve's":       withLookup(12, "para"+strings.Repeat("\x00", 12)+"curv\x00\x00\x00\x00"+vast),
		"a table of no samples": withLookup(24, strings.Repeat("\xff", 16)+"\x00\x00\x00\x00"),
	} {
		if _, err := spaceOf(profile); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// FuzzProfile holds a picture to being drawn, whatever its profile.
func FuzzProfile(f *testing.F) {
	if s, err := readSpace(bytes.NewReader(smallProfile())); s == nil {
		f.Fatal("the seed converts nothing:", err)
	}
	f.Add(smallProfile())
	plain := samples(f)["palette.png"]
	f.Fuzz(func(t *testing.T, profile []byte) {
		file, err := open(withPNGProfile(plain, profile))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := file.Draw(scene.Rect{W: 4, H: 4}, nil).Bitmap.Pixels(); err != nil {
			t.Error(err)
		}
	})
}
