//! The `.local` name, asked for as a phone would ask.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use socket2::{Domain, Socket, Type};
use tokio::net::UdpSocket;

use crate::own_network::{self, ip};
use crate::support::process::{recess, start};
use crate::support::{Database, eventually};

const GROUP: Ipv4Addr = Ipv4Addr::new(224, 0, 0, 251);
const NAME: &[u8] = b"\x06recess\x05local\0";

/// Whether an answer to one question says that the name has this address.
async fn resolves_to(address: Ipv4Addr) -> bool {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None).unwrap();
    socket.set_reuse_address(true).unwrap();
    socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, 5353)).into()).unwrap();
    socket.join_multicast_v4(&GROUP, &address).unwrap();
    socket.set_multicast_if_v4(&address).unwrap();
    socket.set_nonblocking(true).unwrap();
    let socket = UdpSocket::from_std(socket.into()).unwrap();
    // A header with one question, and then the name, the type A and the class IN.
    let question = [&[0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0], NAME, &[0, 1, 0, 1]].concat();
    socket.send_to(&question, (GROUP, 5353)).await.unwrap();
    let record = [&[0, 4][..], &address.octets()].concat();
    let listening = async {
        let mut buffer = [0; 1500];
        loop {
            let length = socket.recv(&mut buffer).await.unwrap();
            let holds =
                |part: &[u8]| buffer[..length].windows(part.len()).any(|bytes| bytes == part);
            if buffer[2] & 0x80 != 0 && holds(NAME) && holds(&record) {
                return;
            }
        }
    };
    tokio::time::timeout(Duration::from_secs(1), listening).await.is_ok()
}

#[tokio::test]
async fn the_name_follows_the_computer_to_a_new_address() {
    if !own_network::enter() {
        return;
    }
    ip("link add wlan0 type veth peer name air");
    ip("address add 192.168.7.2/24 dev wlan0");
    ip("link set air up");
    ip("link set wlan0 up");
    let database = Database::sqlite();
    let server = start(recess().args(&database.flags()[1..2]).arg("--lan")).await;
    eventually("an answer", async || resolves_to([192, 168, 7, 2].into()).await).await;
    let site = async || server.nobody.get("site").await.ok();
    eventually("the name", async || site().await["lasting_url"] == "http://recess.local:8080/")
        .await;

    ip("address del 192.168.7.2/24 dev wlan0");
    ip("address add 10.1.2.3/16 dev wlan0");
    eventually("a new answer", async || resolves_to([10, 1, 2, 3].into()).await).await;
    let site = site().await;
    assert_eq!(
        [&site["url"], &site["lasting_url"]],
        ["http://10.1.2.3:8080/", "http://recess.local:8080/"]
    );
}
