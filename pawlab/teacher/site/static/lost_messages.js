// When a cell fails, JupyterLite drops all that waits behind it: not only the later cells, but
// also a widget's greeting, a click or an answer. This sends those again, each once.

const OF_WIDGETS = new Set(["comm_open", "comm_msg", "comm_close", "comm_info_request"]);

export function resendLostMessages(session) {
  const waiting = new Map();

  async function resend(kernel) {
    const doubtful = [...waiting.keys()];
    // Messages are answered in order, so whatever is unanswered after this one has been dropped.
    await kernel.requestKernelInfo();
    for (const id of doubtful) {
      const message = waiting.get(id);
      // Below the kernel's public methods, so that the sender's own promise gets the answer.
      if (waiting.delete(id)) kernel._sendMessage(message);
      if (message) waiting.set(id, message);
    }
  }

  session.anyMessage.connect((_, { msg: message, direction }) => {
    const type = message.header.msg_type;
    if (direction === "send") {
      if (OF_WIDGETS.has(type)) waiting.set(message.header.msg_id, message);
    } else {
      waiting.delete(message.parent_header.msg_id);
      if (type === "execute_reply" && message.content.status === "error") resend(session.kernel);
    }
  });
  session.statusChanged.connect((_, status) => status.endsWith("restarting") && waiting.clear());
}
