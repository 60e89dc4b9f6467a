# Model-written.
replies:
  and: '{first}和{last}'
  done: 已完成。
  failed: 抱歉，操作失败。
  no_intent: 抱歉，我没听懂。
  missing: 找不到处理这类请求的助手。请检查 Steward 的设置。
  down: 模型暂时没有响应。简单指令仍然可用。
  slow: 模型响应超时。简单指令仍然可用。
  too_long: 消息太长，上限是{limit}个字符。
  taught: 我学到过：{lesson}
  more_lessons: 记忆列表里还有更多。
  lesson_needs_model: 我没有执行，因为我学到过这一条，但没有模型来判断：{lesson}
  cannot_tell: 无法确定{names}的状态。
  cannot_see: 其中有{count}个我看不到，所以回答不完整。
  of_the_rest: 其余的：{reply}
