# Model-written.
replies:
  question: 要{actions}吗？
  unlock: 解锁{name}
  disarm: 撤防{name}
  open: 打开{name}
  open_during_leak: 在检测到漏水的情况下打开{name}
  unseen: 运行可能会开门的{name}
  other: 操作{name}
  anyway: 继续执行
  remember: 记住“{lesson}”
  later: 在{time}{action}
  part_of: '{name}中的一个设备'
  others: 另外{count}个
  cancelled: 好的，不操作了。
  expired: 时间过去太久，我没有执行。请再说一次。
  failed: '{names}操作失败。'
  not_allowed: 我无权为你控制{names}。
  do_not_touch: 没有操作{names}：需要你说出它的名称。
  not_by_area: 没有操作{names}：门和锁请按名称指定。
  nobody_to_ask: 没有操作{names}：需要有人在对话中确认。
words:
  'yes': [是, 是的, 好, 好的, 对, 确认, 可以, 要, 對, 確認]
  'no': [否, 不, 不要, 不用, 取消, 算了]
  polite: [请, 谢谢, 請, 謝謝]
